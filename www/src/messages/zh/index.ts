import { common } from "./common";
import { hanoi } from "./hanoi";
import { kaprekar } from "./kaprekar";
import { memory } from "./memory";
import { problems } from "./problems";

export const zh = { ...common, problems, hanoi, kaprekar, memory };
