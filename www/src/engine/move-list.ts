import { MoveList } from "../../generated/core";
import { decodersFor, SAMPLE_BYTES } from "./decode";
import { refuse } from "./problem";

/** Decodes a file into wasm a piece at a time, so that no task is long. */
export async function readMoveList(file: Blob): Promise<MoveList> {
  const pieceAt = async (at: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(at, at + SAMPLE_BYTES).arrayBuffer());
  for (const decoder of await pieceAt(0).then(decodersFor, () => [])) {
    const list = new MoveList(file.size);
    try {
      for (let at = 0; at < file.size; at += SAMPLE_BYTES)
        list.push(decoder.decode(await pieceAt(at), { stream: at + SAMPLE_BYTES < file.size }));
      return list;
    } catch {
      list.free();
    }
  }
  return refuse({ code: "file-unreadable" });
}
