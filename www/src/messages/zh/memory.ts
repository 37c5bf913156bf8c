import type { FlipReason } from "../../engine/core";
import type { memory as english } from "../en/memory";
import { grouped, percent } from "../numbers";

const SHAPES =
  "圆形,三角形,正方形,五角星,爱心,月亮,十字,水滴,菱形,闪电,房子,箭头,王冠,叶子,太阳,花,沙漏,鱼,云,盾牌".split(",");
const STYLES = ["", "空心", "条纹", "圆底", "半实心"];

const REASONS: Record<FlipReason, string> = {
  "known-pair": "这一对的两张都见过了",
  "new-card": "还不知道任何一整对，翻新牌学到的最多",
  "known-twin": "它就是之前见过的另一张",
  guess: "还不知道另一张在哪，新牌有可能就是",
  cautious: "它已经见过，不会让对手多知道什么",
  pass: "翻新牌更便宜对手，不如弃权",
};

const DEEDS: Record<FlipReason, string> = {
  "known-pair": "记得一整对。",
  "new-card": "不知道任何一对，于是翻新牌。",
  "known-twin": "记得另一张在哪里。",
  guess: "不知道另一张在哪，只好猜。",
  cautious: "翻了一张旧牌，不露新信息。",
  pass: "翻两张旧牌，弃权。",
};

export const memory: typeof english = {
  board: (columns) => `牌，每行 ${columns} 张`,
  shape: (shape, style) => `${STYLES[style]}${SHAPES[shape]}`,
  card: (card, status, face) =>
    `第 ${card + 1} 张：${{ down: "背面朝上", up: face, matched: `${face}，已配对` }[status]}。`,
  flipped: ({ card, first, matched }, face) =>
    `第 ${card + 1} 张是${face}。${matched ? "配对成功！" : first === undefined ? "" : "没配上。"}`,
  prompt: "每次翻两张牌，找出所有的对子。",
  second: "再找出另一张。",
  match: "配对成功！",
  miss: "没配上，记住它们的位置。",
  turns: "回合",
  found: "已配对",
  mayPass: "翻两张见过的牌算作弃权。",
  time: "用时",
  timeLeft: "剩余时间",
  yourBest: "最好成绩",
  scores: "比分",
  you: "你",
  computer: "电脑",
  seat: (seat) => `玩家 ${seat + 1}`,
  nobody: "无",
  turnOf: (name) => `轮到${name}。`,
  watching: (name) => `${name}玩家马上开始。`,
  explain: (name, reason) => `${name || "它"}${DEEDS[reason]}`,
  passed: (more) => `再弃权 ${more} 次，游戏就结束。`,
  cleared: ({ turns, assisted, setup }, par, isBest) =>
    `${assisted && setup.players[0] === "human" ? "借助帮助，" : ""}用 ${turns} 回合找齐了。过目不忘的人平均要 ${par.toFixed(1)} 回合。${isBest ? "刷新了你的纪录！" : ""}`,
  result: ({ scores, pairsLeft }, [first, ...others]) =>
    `${pairsLeft ? "所有人都弃权了。" : ""}${others.length ? "平局" : `${first}赢了`}，${scores.join(" : ")}。`,
  timeUp: (left) => `时间到，还剩 ${left} 对。`,
  again: "再来一局",
  newGame: "新的一局",
  resume: "继续",

  company: "玩法",
  custom: "自定义",
  companies: {
    alone: "自己玩",
    clock: "限时挑战",
    easy: "对电脑：简单",
    medium: "对电脑：中等",
    hard: "对电脑：困难",
    expert: "对电脑：过目不忘",
    perfect: "对电脑：完美",
    friend: "两个人玩",
    watch: "看电脑玩",
    duel: "看电脑对战",
  },
  players: { human: "真人", random: "随机", forgetful: "健忘", greedy: "贪心", optimal: "最优" },
  playersNote:
    "随机玩家什么都不记；健忘玩家只记最近几张，或者慢慢淡忘；贪心玩家全都记得；最优玩家还懂得什么时候不让你看到新牌。",
  dealers: { fair: "公平", adversary: "运气最差" },
  passing: "允许弃权",
  showRecall: "显示电脑记得的牌",
  rememberedAs: (face) => `电脑记得它是${face}。`,

  coach: "教练",
  seen: "见过",
  bits: (bits) => `${bits.toFixed(1)} 比特`,
  cardOdds: ({ seen, chance, bits }) =>
    `${seen ? "见过" : "没见过"}，配对概率 ${percent(chance)}，信息量 ${bits.toFixed(1)} 比特。`,
  pointed: "已标出。",
  advise: (card, reason) => `翻标出的第 ${card + 1} 张：${REASONS[reason]}。`,
  outlook: (isShared) => `${isShared ? "假如一个人玩，" : ""}从现在起还要几回合`,
  bound: "全知下界",
  expected: "最佳玩法的平均",
  worst: "最佳玩法的最坏",
  oddsNote: (bits) =>
    `牌上写的是：翻它之后，这一回合配成对的概率。每张新牌都带来 ${bits.toFixed(2)} 比特信息，见过的牌是 0。`,
  searchTitle: "下界是怎么来的？",
  searchIntro: "广度优先搜索从每个局面出发，试遍所有翻法，一回合一回合地深入。它能偷看盖着的牌。",
  searchMarks: ["没见过", "见过", "已配对"],
  searchLevel: (turn, states, matched) => `${turn} 回合后：${grouped(states)} 个新局面，最多配成 ${matched} 对。`,
  searchTotal: (states) => `目前共 ${states} 个局面。`,
  searchEnd: (pairs) =>
    `一回合最多拿一对，而能偷看的搜索每回合都拿得到。所以不管怎么发牌，剩下 ${pairs} 对，结果就是 ${pairs} 回合。这只是下界，不是玩法。`,
  searchOn: "再深入一回合",
  par: "基准",
  luck: "运气",
  mistakes: "失误",
  reviewNote: (mistakes) =>
    `单位都是回合，越少越好。基准是完美玩法的平均数。${mistakes ? "点一处失误，回去看看。" : "你没有任何失误。"}`,
  mistakeAt: (turn, cost) => `第 ${turn} 回合：${cost}`,
  mistake: ({ turn, card, slip, cost }) =>
    `第 ${turn} 回合你翻了第 ${card + 1} 张，${slip === "missed-twin" ? "可是另一张你早在别处见过" : "它已经见过，翻新牌能知道更多"}。平均多花 ${cost.toFixed(2)} 回合。`,

  ownDeck: "自己的牌组",
  deckHelp: "每行一对。可以从表格粘贴，也可以用逗号隔开两张牌。",
  deckHeads: ["牌面", "与它配对的"],
  deckSample: "cat, 猫\ndog, 狗\n7 × 8, 56",
  deckSummary: (pairs, dealt, skipped) =>
    `共 ${pairs} 对${pairs > dealt ? `，每局抽 ${dealt} 对（可在设置里改）` : ""}。${skipped.length ? `当作标题略去的：${skipped.join("；")}。` : ""}`,
  addPictures: "添加图片",
  picturesNote: "用几个字描述每张图片，读屏软件会读出来。",
  describe: (picture) => `第 ${picture + 1} 张图片的描述`,
  removePicture: (picture) => `移除第 ${picture + 1} 张图片`,
  matchWords: "让图片与它的描述配对",
  playDeck: "用这副牌玩",
  useShapes: "换回图形",

  experiment: "实验",
  experiments: { strategies: "比较策略", capacity: "记忆容量", duel: "两两对战", plans: "最佳走法" },
  about: {
    strategies: "每种策略单独玩同样的牌局。平均数有抽样误差，± 是 95% 置信区间。效率是最少回合数与平均回合数之比。",
    capacity: "健忘玩家只记得最近见过的几张牌。记几张才够用？",
    duel: "两种策略用同样的牌局对战，轮流先手。",
    plans:
      "还剩 n 对，其中 k 对见过一张。探：翻两张新牌。稳：一张新牌，再一张旧牌。弃：两张旧牌。知道能配对时总是配对。",
  },
  run: "运行",
  pressRun: "按“运行”开始实验。",
  playing: "正在对局…",
  workingOut: "正在计算…",
  played: (games) => `各玩了 ${games} 局`,
  soloHeads: ["玩家", "平均回合", "效率"],
  exact: "最佳玩法（精确）",
  histogram: "每局的回合数",
  shareOfGames: "占局数的百分比",
  capacityTitle: "回合数与记忆容量",
  meanTurns: "平均回合",
  duelHeads: ["玩家", "胜率", "平均得几对"],
  inSeat: (name, seat) => `${name}，${seat ? "后手" : "先手"}`,
  duelNote: (draws, passed) => `平局 ${draws}。${passed && `以弃权结束 ${passed}。`}`,
  planMarks: { explore: "探", cautious: "稳", pass: "弃" },
};
