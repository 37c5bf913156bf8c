import "./engine/self";
import { HanoiWidget } from "./hanoi/widget";
import { KaprekarWidget } from "./kaprekar/widget";
import { MemoryWidget } from "./memory/widget";
import { define } from "./widget/element";

define("hanoi-tower", HanoiWidget);
define("kaprekar-routine", KaprekarWidget);
define("memory-game", MemoryWidget);
