import type { CardView, MemoryGame } from "../engine/core";
import type { Messages } from "../messages";
import type { Scene } from "../widget/stage";
import { paintShape, SHAPE_COUNT } from "./shapes";
import { fitWords, paintWords, type Setting } from "./words";

export interface Face {
  text: string;
  picture?: Uint8Array<ArrayBuffer>;
}

export type Deck = [Face, Face][];

export function deckOf(game: MemoryGame): Deck {
  return game.deckTexts().map(([front, back], pair) => [
    { text: front, picture: game.picture(pair, 0) },
    { text: back, picture: game.picture(pair, 1) },
  ]);
}

/** Names and paints the faces of one game: the built-in shapes, or a deck's words and pictures. */
export class Faces {
  private readonly bitmaps = new Map<Face, ImageBitmap>();
  private readonly settings = new Map<Face, Setting & { key: string }>();

  /** Pictures are decoded from their bytes and never from an address, so a deck cannot cause a request. */
  constructor(
    readonly deck: Deck,
    decoded: () => void,
  ) {
    for (const face of deck.flat()) {
      const keep = (bitmap: ImageBitmap): void => {
        this.bitmaps.set(face, bitmap);
        decoded();
      };
      // A picture that will not decode leaves its description showing.
      if (face.picture?.length) createImageBitmap(new Blob([face.picture])).then(keep, decoded);
    }
  }

  /** How many pictures are ready to be painted. */
  get decoded(): number {
    return this.bitmaps.size;
  }

  name(t: Messages, { face = 0, side = 0 }: CardView): string {
    return this.deck[face]?.[side]?.text ?? t.memory.shape(face % SHAPE_COUNT, Math.floor(face / SHAPE_COUNT));
  }

  /** Around the origin. */
  paint(scene: Scene, { face = 0, side = 0 }: CardView, width: number, height: number): void {
    const own = this.deck[face]?.[side];
    const bitmap = own && this.bitmaps.get(own);
    if (!own) paintShape(scene, face, Math.min(width, height) * 0.62);
    else if (bitmap) {
      const scale = Math.min((width - 10) / bitmap.width, (height - 10) / bitmap.height);
      scene.pen.drawImage(
        bitmap,
        (-scale * bitmap.width) / 2,
        (-scale * bitmap.height) / 2,
        scale * bitmap.width,
        scale * bitmap.height,
      );
    } else {
      const key = `${width} ${scene.palette.font}`;
      const known = this.settings.get(own);
      const setting = known?.key === key ? known : { ...fitWords(scene, own.text, width - 12, height - 10), key };
      this.settings.set(own, setting);
      paintWords(scene, setting);
    }
  }
}
