import { type SchemaType, schema, t } from '@colyseus/schema';
import type { TileSnapshot } from '../env/snapshot.ts';
import type { ChatLine, RoomState } from './protocol.ts';

const word = () => t.string().default('');
const byte = () => t.uint8().default(0);
const count = () => t.uint32().default(0);
const points = () => t.int32().default(0);

const Chef = schema({ x: byte(), y: byte(), facing: word(), held: word(), reaches: count() }, 'Chef');
const Tile = schema(
  { x: byte(), y: byte(), kind: word(), item: word(), chops: byte(), cook: count(), fire: byte() },
  'Tile',
);
const Order = schema({ id: count(), type: word(), left: count() }, 'Order');
const Award = schema({ x: byte(), y: byte(), kind: word(), points: points() }, 'Award');
const Line = schema({ t: count(), seat: byte(), phrase: word(), text: word() }, 'Line');

/** `RoomState`, in the form from which Colyseus sends only what changed. */
export const RoomSchema = schema(
  {
    phase: word(),
    countdown: byte(),
    ending: word(),
    ack: count(),
    queued: byte(),
    t: count(),
    score: points(),
    chefs: t.array(Chef),
    tiles: t.array(Tile),
    orders: t.array(Order),
    awards: t.array(Award),
    chat: t.array(Line),
  },
  'Room',
);
export type RoomSchema = SchemaType<typeof RoomSchema>;

/** A tile has the fields of every kind, so those of the kind that it was before must be wiped. */
function withEveryField(tile: Pick<TileSnapshot, 'x' | 'y' | 'kind'> & Partial<SchemaType<typeof Tile>>): object {
  const { x, y, kind, item = '', chops = 0, cook = 0, fire = 0 } = tile;
  return { x, y, kind, item, chops, cook, fire };
}

type Fields = Record<string, unknown>;

interface SchemaList {
  push(row: object): unknown;
  pop(): unknown;
}

/** A schema is slow to read and to write, so what has changed is found by comparing plain data. */
export class StateWriter {
  readonly #target: RoomSchema;
  readonly #fields: Fields = {};
  readonly #chefs: ListWriter;
  readonly #tiles: ListWriter;
  readonly #orders: ListWriter;
  readonly #awards: ListWriter;
  #chat: readonly ChatLine[] = [];

  /** Nothing else may write to `target`. */
  constructor(target: RoomSchema) {
    this.#target = target;
    this.#chefs = new ListWriter(target.chefs, Chef);
    this.#tiles = new ListWriter(target.tiles, Tile);
    this.#orders = new ListWriter(target.orders, Order);
    this.#awards = new ListWriter(target.awards, Award);
  }

  write(state: RoomState): void {
    const { phase, countdown, ending, ack, queued, t, score, chefs, tiles, orders, awards, chat } = state;
    writeChanges(this.#target, this.#fields, { phase, countdown, ending, ack, queued, t, score });
    this.#chefs.write(chefs);
    this.#tiles.write(tiles.map(withEveryField));
    this.#orders.write(orders);
    this.#awards.write(awards);
    if (chat !== this.#chat) writeChat(this.#target.chat, chat);
    this.#chat = chat;
  }
}

class ListWriter {
  readonly #list: SchemaList;
  readonly #Row: new () => object;
  readonly #rows: { readonly row: object; readonly written: Fields }[] = [];

  constructor(list: SchemaList, Row: new () => object) {
    this.#list = list;
    this.#Row = Row;
  }

  write(values: readonly object[]): void {
    while (this.#rows.length > values.length) {
      this.#rows.pop();
      this.#list.pop();
    }
    values.forEach((value, index) => {
      const known = this.#rows[index];
      if (known) writeChanges(known.row, known.written, value);
      else this.#add(value);
    });
  }

  #add(value: object): void {
    const row = Object.assign(new this.#Row(), value);
    this.#rows.push({ row, written: { ...value } });
    this.#list.push(row);
  }
}

function writeChanges(row: object, written: Fields, values: object): void {
  for (const key in values) {
    const value = (values as Fields)[key];
    if (written[key] === value) continue;
    written[key] = value;
    (row as Fields)[key] = value;
  }
}

/** Lines leave at the front, so dropping them first saves sending all the others again in new places. */
function writeChat(list: RoomSchema['chat'], lines: readonly ChatLine[]): void {
  const [first] = lines;
  while (list[0] && (list[0].t !== first?.t || list[0].seat !== first.seat)) list.shift();
  for (const line of lines.slice(list.length)) list.push(Object.assign(new Line(), line));
}
