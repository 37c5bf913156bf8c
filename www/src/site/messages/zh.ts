import { grouped } from "../../messages/numbers";
import { common } from "../../messages/zh/common";
import { fileProblems } from "../../messages/zh/file-problems";
import type { en } from "./en";
import { viewNamer } from "./view-name";

const views = { lesson: "教程", challenges: "闯关" };

export const zh: typeof en = {
  ...common,
  views,
  viewName: viewNamer(common, views),
  shortNames: { hanoi: "汉诺塔", kaprekar: "数字黑洞", memory: "记忆翻牌" },
  skip: "跳到谜题",
  puzzlesLabel: "谜题",
  darkTheme: "深色主题",
  sound: "声音",
  footer: "一切都在你的设备上运行，不会发送任何数据。",
  about: {
    hanoi: "1883 年的小玩具，至今仍是看懂递归的最好方法。",
    kaprekar: "几乎每个四位数，最后都会掉进 6174。",
    memory: "这个游戏，几分靠运气，几分靠记性？",
  },
  toLesson: "看十分钟教程",
  unknownPage: "这个链接指向的页面不存在，已为你打开最接近的一页。",
  newVersion: "新版本已就绪，当前这一局会保留。",
  reload: "更新",
  fullScreen: "全屏",
  leaveFullScreen: "退出全屏",

  share: "分享或保存",
  copyLink: "复制链接",
  copyTag: "复制 HTML 标签",
  copyIframe: "复制 iframe",
  savePicture: "保存图片",
  savePage: "存为离线网页",
  saveGame: "保存存档文件",
  openGame: "打开存档文件",
  copiedText: "复制的内容",
  copyByHand: "请从下面的框里手动复制。",
  localAddress: "这份网站是你设备上的文件，别人也需要这些文件才能打开。",
  tooLongForLink: (limit) => `这一局太大，放不进链接（最多 ${grouped(limit)} 个字符）。请改存为存档文件或离线网页。`,
  fileProblems,
  opened: "已打开存档。",
  noPicture: "这个视图是表格，可以用它的 CSV 按钮保存。",

  daily: "每日一题",
  rung: ({ disks, pegs, rule, digits, base, pairs, dealer }) => {
    if (digits) return base === "10" ? `${digits} 位数` : `${base} 进制`;
    if (pairs) return dealer ? "运气最差" : `${pairs} 对`;
    if (rule) return rule === "cyclic" ? "单向循环" : "只走相邻";
    return pegs ? `${pegs} 根柱子` : disks ? `${disks} 个圆盘` : "绕个弯";
  },
  tasks: {
    hanoi: (two, three) => `用最少的 ${three} 步完成得三星，${two} 步以内得两星。用了提示只得一星。`,
    kaprekar: (two, three) => `找一个迟迟不进入循环的数。走满最多的 ${three} 步得三星，${two} 步及以上得两星。`,
    memory: (two, three) =>
      `${three} 回合以内得三星（过目不忘的人绝不会超过），${two} 回合以内得两星。用了提示或撤销只得一星。`,
  },
  rigged: "这一关的发牌做了手脚：每张新牌都是最倒霉的那张。",
  stars: (count) => `三星中的 ${count} 星`,
  tryAgain: "再试一次",
  nextChallenge: "下一关",
  progress: {
    export: "导出进度",
    import: "导入进度",
    imported: "进度已导入，每一关都保留较好的成绩。",
    tooNew: "这个进度文件来自更新版本的 Puzzle Lab，未作任何改动。",
    notProgress: "这不是 Puzzle Lab 的进度文件，未作任何改动。",
  },
};
