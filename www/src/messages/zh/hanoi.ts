import type { Move } from "../../engine/core";
import { letter } from "../../engine/pegs";
import type { hanoi as english } from "../en/hanoi";
import { grouped, roughly } from "../numbers";

const UNITS = ["秒", "分钟", "小时", "天", "年"];
const RULES = {
  classic: "每次一个圆盘，大盘不能压小盘。",
  adjacent: "圆盘只能移到相邻的柱子。",
  cyclic: "只能按 A→B→C→A 的方向移动。",
};

const step = ({ disk, from, to }: Move): string => `把 ${disk} 号盘从 ${letter(from)} 移到 ${letter(to)}`;
const stack = (count: number): string => (count === 1 ? " 1 号盘" : `上面 ${count} 个圆盘`);

export const hanoi: typeof english = {
  board: "柱子",
  goal: "目标",
  peg: (name, disks, role) => `${name} ${role ?? ""}柱：${disks.length ? `从上到下是 ${disks.join("、")} 号盘` : "空"}`,
  block: (disks) => `${disks} 个盘`,
  prompt: (peg, rule) => `${peg ? `把整座塔移到 ${peg} 柱` : "摆成目标的样子"}：${RULES[rule]}`,
  holding: (disk) => `拿起了 ${disk} 号盘，选一根柱子放下。`,
  holdingBlock: "拿起了整块，选一根柱子放下。",
  moved: (move) => `已${step(move)}。`,
  undone: "退回了一步。",
  moves: "步数",
  fewest: "最少步数",
  bestKnown: "已知最好",
  stillNeeded: "还需要",
  solveFromHere: (isShort) => (isShort ? "求解" : "从这里解"),
  hint: ({ next, reason, aim }) => {
    const why = {
      settle: "它是没到位的最大圆盘，路已经让开了",
      halfway: "它是没到位的最大圆盘，从那里绕过去最快",
      "make-way": `${aim.disk} 号盘要去 ${letter(aim.to)}，得先让小盘挪开`,
    };
    return `${step(next)}：${why[reason]}。`;
  },
  won: ({ step, par, parProved, assisted }) => {
    const best = parProved ? "最少步数" : "已知最好成绩";
    const result = `${assisted ? "借助帮助，" : ""}用 ${grouped(step)} 步完成`;
    if (!step) return "起始局面就是目标。";
    return step > par ? `${result}，比${best}多 ${grouped(step - par)} 步。` : `${result}，正是${best}！`;
  },
  tryTaller: (disks) => `试试 ${disks} 个圆盘`,
  showWaste: "哪里走弯路了？",
  wasted: ({ better, cost }) => `这一步要多花 ${grouped(cost)} 步。更好的是${step(better)}。`,
  leftRoute: ({ step: at, made, better, cost }) =>
    `第 ${grouped(at)} 步离开了最短路线：${step(made)}，多花了 ${grouped(cost)} 步。更好的是${step(better)}。`,
  pointOutWaste: "走弯路时提醒我",
  keys: (pegs) => `数字键 1–${pegs} 可以选柱子。局面按从小到大的顺序写出每个圆盘所在的柱子。`,
  rules: { classic: "经典", adjacent: "相邻（三根柱）", cyclic: "循环（三根柱）" },
  scramble: "随机出题",
  usePlainTower: "改用普通的塔",

  solution: ({ length, remainingProved }) =>
    `按“播放”看${remainingProved ? "最短的解法" : "已知最好的解法（未证明最短）"}，共 ${grouped(length)} 步。`,
  finished: (moves) => `第 ${moves} 步，完成。`,
  timeLeft: "每秒一步，还要",
  duration: (seconds) => {
    const [count, unit] = roughly(seconds);
    return `${grouped(count)} ${UNITS[unit]}`;
  },
  exportMoves: "复制或下载步骤",
  exportsStretch: (moves) => `解法太长，文件装不下。将导出当前位置之后的 ${grouped(moves)} 步。`,
  formats: { en: "英文", zh: "中文", csv: "CSV" },
  ownFormat: "zh",

  roles: ["起点", "中转", "目标"],
  strides: { into: ["退回一步", "单步进入"], over: ["退回并跳过调用", "单步跳过"], out: ["退回到调用处", "跳出"] },
  narration: ({ call, phase }, isBlock) => {
    const [source, spare, target] = [call.source, call.spare, call.target].map(letter);
    const { disks } = call;
    const how = isBlock && disks > 2 ? "当作一整块" : "交给更小的调用";
    return {
      enter: `任务：把${stack(disks)}从 ${source} 移到 ${target}${disks > 1 ? `，用 ${spare} 中转` : ""}。`,
      first: `第一步：把${stack(disks - 1)}${how}，从 ${source} 挪到 ${spare}。`,
      move: `${disks > 1 ? "第二步：路让开了" : "只有一个盘，直接移"}，把 ${disks} 号盘从 ${source} 移到 ${target}。`,
      second: `第三步：把${stack(disks - 1)}${how}，从 ${spare} 放回 ${target}。`,
      return: `这次调用已把${stack(disks)}移到 ${target}，返回调用它的地方。`,
    }[phase];
  },
  allReturned: (moves) => `全部完成。一个盘一个盘地算，共 ${grouped(moves)} 步。`,
  askNext: (isBlock) => `${isBlock ? "这一整块接下来去哪里？" : "下一步是什么？"}在盘面上走出来。`,
  predicted: "对了！再下一步呢？",
  predict: "我来预测",
  foldBlock: "合成一整块",
  openBlock: "打开这一块",
  code: "代码",
  language: "语言",
  callStack: "调用栈",
  callTree: "调用树",
  running: "正在执行",
  returned: "已返回",
  waiting: (isFirst) => `等在第${isFirst ? "一" : "三"}步`,
  movesSoFar: (moves) => `已移动 ${grouped(moves)} 步`,

  graph: (position) => `局面图，当前在 ${position}。用方向键沿着边移动。`,
  graphPrompt: (nodes) => `${grouped(nodes)} 个点，每个点是一个局面，每条线是一步。点一个点就能过去。`,
  yourPath: "你走过的路",
  shortestPath: "从这里的最短路",

  checkPrompt: "把你的程序打印的步骤贴进来，常见的写法都能识别。",
  check: "检查",
  checking: "正在检查…",
  sample: "看个例子",
  sampleLines: "从a上移动第1个圆盘到c上\nA -> B\nMove disk 1 from C to B",
  bulk: (name) => `正在使用${name ? `文件 ${name}` : "你粘贴的内容（太长，不显示）"}。在这里输入即可替换。`,
  checkAs: (disks) => `它解的是 ${disks} 个圆盘，按此检查`,
  thisLine: "这一行",
  verdict: ({ verdict, moves, line = 1 }, { par, parProved }) =>
    ({
      optimal: `最优解：${grouped(moves)} 步，不能再少了。`,
      solved: `用 ${grouped(moves)} 步完成；${parProved ? "最少" : "已知最好"}是 ${grouped(par)} 步。`,
      unfinished: `未完成：${grouped(moves)} 步都合法，但没有到达目标。`,
      illegal: `第 ${grouped(line)} 行不合规则。`,
      unreadable: `第 ${grouped(line)} 行读不成一步。每一步要写出两根柱子，例如“A -> C”。`,
    })[verdict],
  endsOn: (peg, goal) => `塔最后在 ${letter(peg)} 柱${goal ? `，而不是 ${goal} 柱。是不是把中转和目标写反了？` : "。"}`,
  wastedLine: (line, { better, cost }) =>
    `第 ${grouped(line)} 行第一次走了弯路，多花 ${grouped(cost)} 步。更好的是${step(better)}。`,
  replayedOnly: (moves, end) => `整份输出都已检查，合法的步骤走到局面 ${end}。盘面只回放前 ${grouped(moves)} 步。`,
  reading: (aliases, skipped) =>
    `${aliases ? `柱子按 ${aliases.map((name, peg) => `${name} = ${letter(peg)}`).join("、")} 理解。` : ""}${skipped ? `略过了步骤前后的 ${skipped} 行文字。` : ""}`,
};
