import { letter } from "../../engine/pegs";
import type { ProblemTexts } from "../../engine/problem";
import { grouped } from "../numbers";
import { fileProblems } from "./file-problems";

const KINDS = { text: "文本", number: "数字", flag: "true 或 false", object: "对象", list: "列表" };

export const problems: ProblemTexts = {
  missing: ({ field }) => `缺少 ${field}。`,
  "wrong-type": ({ field, expected }) => `${field} 必须是${KINDS[expected]}。`,
  "not-whole": ({ field, value }) => `${field} 必须是不带正负号的整数，不能是“${value}”。`,
  "needs-bigint": ({ field }) => `${field} 超过了 2^53，已不精确，请使用 bigint。`,
  "out-of-range": ({ field, min, max }) =>
    min > max ? `${field} 在这里没有可取的值。` : `${field} 必须在 ${grouped(min)} 到 ${grouped(max)} 之间。`,
  "not-a-choice": ({ field, value, choices }) => `${field} 不能是“${value}”，可选：${choices.join("、")}。`,
  "too-long": ({ field, limit }) => `${field} 太长了，上限是 ${grouped(limit)}。`,
  "record-damaged": () => "这份存档已损坏或不完整。",
  "record-too-new": () => "这份存档来自更新版本的 Puzzle Lab。",
  "record-of-other-puzzle": () => "这份存档属于另一个谜题。",
  "no-such-peg": ({ field, value, pegs }) =>
    `${field} 中有柱子“${value}”，但 ${pegs} 根柱子是 A 到 ${letter(pegs - 1)}。`,
  "disk-count-differs": ({ field, found, disks }) => `${field} 里有 ${found} 个圆盘，但这道题有 ${disks} 个。`,
  "rule-needs-three-pegs": () => "相邻规则和循环规则只能用三根柱子。",
  "graph-too-large": ({ disks }) => `状态图需要三根柱子，且最多 ${disks} 个圆盘。`,
  "recursion-needs-tower": () => "递归演示需要经典规则、三根柱子，并且是把整座塔移到另一根柱子。",
  "empty-peg": ({ peg }) => `${letter(peg)} 柱上没有圆盘。`,
  "same-peg": ({ peg }) => `圆盘已经在 ${letter(peg)} 柱上了。`,
  "larger-on-smaller": ({ disk, onto }) => `${disk} 号盘不能放在 ${onto} 号盘上：大盘不能压小盘。`,
  "not-adjacent": () => "按这条规则，圆盘只能移到相邻的柱子。",
  "not-clockwise": ({ from, allowed }) => `按这条规则，${letter(from)} 柱的圆盘只能移到 ${letter(allowed)} 柱。`,
  "not-on-top": ({ named, top, peg }) => `这里写的是 ${named} 号盘，但 ${letter(peg)} 柱最上面是 ${top} 号盘。`,
  "not-the-next-move": () => "按计划，下一步不是这样。想想谁得先让路，该让到哪里？",
  "too-many-moves": ({ limit }) => `步数太多了，上限是 ${grouped(limit)}。`,
  "no-digits": () => "还没有数字，请先输入。",
  "negative-number": () => "这是负数，请去掉负号。",
  "ambiguous-separator": ({ value }) => `“${value}”可能是小数，也可能是几个数。请只用数字写一个整数。`,
  "not-a-digit": ({ value, base }) => `“${value}”不是 ${base} 进制的数字。`,
  "too-few-digits": () => "至少要有两位数字。开头的 0 也算，例如 07。",
  "more-digits-than-width": ({ found, digits }) => `这个数有 ${found} 位，但位数设成了 ${digits}。`,
  "wrong-width": ({ min, max }) => `证明需要一个十进制的 ${min} 位数或 ${max} 位数。`,
  "too-many-steps": ({ limit }) => `这个数算了 ${grouped(limit)} 步仍未重复，已到上限。`,
  "census-too-large": ({ base, largest }) => `${base} 进制最多能统计到 ${largest} 位。`,
  "card-matched": () => "这张牌已经配对了。",
  "card-already-up": () => "这张牌已经翻开了，请选另一张。",
  "computers-turn": () => "现在轮到电脑。",
  "game-over": () => "这一局已经结束。",
  "deck-too-small": ({ found, needed }) => `牌组只有 ${found} 对，而这一局需要 ${needed} 对。`,
  "deck-too-large": ({ line, limit }) => `第 ${line} 行：牌组最多 ${grouped(limit)} 对。`,
  "deck-missing-half": ({ line }) => `第 ${line} 行：这一对缺了一张。`,
  "deck-extra-cell": ({ line }) => `第 ${line} 行多于两张牌。牌面含分隔符时，请加上英文引号。`,
  "deck-open-quote": ({ line }) => `第 ${line} 行的引号没有闭合。`,
  "deck-repeated-face": ({ line, earlier, value }) =>
    `第 ${line} 行：“${value}”在第 ${earlier} 行也出现了，会同时配上两张牌。`,
  "deck-face-too-long": ({ line, limit }) => `第 ${line} 行：一张牌最多 ${limit} 个字。`,
  "deck-ambiguous": ({ line, separators }) =>
    `第 ${line} 行可以按“${separators.join("”或“")}”拆开。请用制表符分隔两张牌。`,
  "deck-no-separator": ({ line }) => `第 ${line} 行缺少其他行都有的分隔符。`,
  "deck-stray-separator": ({ line }) => `第 ${line} 行有多数行都没有的制表符或其他分隔符。`,
  "not-text": ({ line }) => `第 ${line} 行不是可读的文本。请另存为 UTF-8 的 CSV 或纯文本。`,
  "wasm-blocked": () =>
    "这个谜题需要 WebAssembly。页面的 Content-Security-Policy 须在 script-src 中加入 'wasm-unsafe-eval'。",
  "worker-died": () => "计算意外中断了，请再运行一次。",
  "no-moves": () => "卡普雷卡尔运算没有走法，请使用 goTo(step)。",
  ...fileProblems,
  "not-a-picture": ({ value }) => `“${value}”不是浏览器能打开的图片。`,
};
