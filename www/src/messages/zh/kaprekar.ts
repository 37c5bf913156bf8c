import type { kaprekar as english } from "../en/kaprekar";
import { grouped } from "../numbers";

export const kaprekar: typeof english = {
  go: "开始",
  use: (number) => `改用 ${number}`,
  length: ({ number, base, zeros }) =>
    `${base === 10 ? "" : `${base} 进制，`}${grouped(number.length)} 位，${zeros === "keep" ? "保留" : "去掉"}开头的 0`,
  zeros: { keep: "保留", drop: "去掉" },
  prompt: "把各位数字排成最大和最小的数，相减，再重复。按“播放”看看会到哪里。",
  working: "竖式",
  lines: { value: "原数", descending: "从大到小", ascending: "从小到大", difference: "差" },
  blank: "还没填",
  trail: "经过的数",
  step: (step, sum) => `第 ${grouped(step)} 步：${sum}`,
  ending: (ending, steps, first, length) =>
    ({
      constant: steps ? `${steps} 步掉进黑洞数 ${first}，再也出不来。` : `${first} 是黑洞数：算一步还是它自己。`,
      cycle: `${steps ? `${steps} 步之后进入` : "它就在"}一个由 ${length} 个数组成的循环${steps ? "" : "里"}，永远转下去。`,
      zero: `${steps} 步之后变成 0。`,
      repdigit: "各位数字都相同，两种排法一样，差就是 0。换一个数字不全相同的数试试。",
    })[ending],
  cycleOf: (length) => `${length} 个数的循环`,
  exportWork: "复制或下载算式",
  formats: { padded: "8730 - 0378 = 8352", numbered: "1: 8730 - 378 = 8352" },

  ask: { descending: "把各位数字从大到小排好。", ascending: "再从小到大排。", difference: "现在相减。" },
  answer: "你的答案",
  check: "检查",
  erase: "删去最后一位",
  another: "换一个数",
  ownNumber: "自己选一个数",
  reply: (reply) => {
    switch (reply.code) {
      case "right":
        return "对了！";
      case "forgot-zero":
        return `少了 0。要保留全部 ${reply.digits} 位，开头的 0 也要写。`;
      case "other-digits":
        return "要正好用上第一行的数字，每个用一次。";
      case "reversed":
        return "顺序正好反了，倒过来试试。";
      case "out-of-order":
        return `${reply.left} 和 ${reply.right} 的顺序反了。`;
      case "smaller-from-larger":
        return "你每一位都用了大数减小数。上面的数字不够减时，要向前借位。";
      case "forgot-borrow":
        return `右数第 ${reply.column} 位已经借出了 1，别忘了减掉。`;
      case "wrong-column":
        return `再看看右数第 ${reply.column} 位。`;
    }
  },
  challenge: "挑战：正好几步",
  guess: "你的四位数",
  tryIt: "试一试",
  hunt: (steps) => `找一个正好 ${steps} 步到达 6174 的四位数。`,
  hunted: (steps, path, isFound) => `${isFound ? "找到了！它" : "这个数"}要 ${steps} 步：${path}。`,
  huntRepdigit: "四个相同的数字会变成 0，到不了 6174。",

  digitCount: (digits) => `${digits} 位数`,
  collapse: "让它们都算一步",
  spreadOut: "放回原位",
  why: "为什么这么少？",
  afterwards: "然后呢？",
  proof: (digits, cases) => ({
    before: `${digits === 3 ? "900 个三" : "9,000 个四"}位数，每个点是一个。各位相同的 9 个没有画。`,
    after: `只算一步，就只剩下 ${cases} 个不同的数${digits === 3 ? "，全是 99 的倍数" : ""}。`,
    why:
      digits === 3
        ? "设排好的数字是 a ≥ b ≥ c。在 (100a + 10b + c) − (100c + 10b + a) 里，中间一位抵消了，剩下 99 × (a − c)，而 a − c 只能是 1 到 9。"
        : "设排好的数字是 a ≥ b ≥ c ≥ d，相减得到 999 × (a − d) + 90 × (b − c)。外侧的差是 1 到 9，内侧的差不会比它大。",
    afterwards: `所以只要检查这 ${cases} 种情况。下面的树从左到右追踪每一种，所有分支都流进同一个黑洞数。`,
  }),
  lands: (number, formula) => `${number} 落在 ${formula}。`,
  tree: "每个差的去向",
  caseHeads: ["差", "写成乘积", "有几个数", "下一个", "还要几步"],

  counting: "正在统计…",
  count: "重新统计",
  numbers: "数的个数",
  numberCount: (count) => `${count} 个数`,
  cycles: "循环",
  constant: "黑洞数",
  mostSteps: "最多步数",
  toZero: "变成 0",
  steps: "步数",
  basins: "它们的归宿",
  histogram: "它们要走几步",
  shareOfNumbers: "占全部的百分比",
  colourBy: "着色方式",
  colourings: { steps: "按步数", cycle: "按循环" },
  heat: (number) => `所有数的地图，当前是 ${number}。用方向键选别的数。`,
  heatAxes: (digits) => `前 ${digits} 位从上到下，其余几位从左到右。点一格就能追踪它。`,
};
