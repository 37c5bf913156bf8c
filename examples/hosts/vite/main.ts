import "puzzle-lab";
import { load } from "puzzle-lab/engine";

document.querySelector("hanoi-tower")?.addEventListener("puzzle-solved", async ({ detail }) => {
  const { hanoi } = await load();
  document.querySelector("output")?.append(`${detail.step} of ${hanoi.solve({ disks: 3 }).length}`);
});
