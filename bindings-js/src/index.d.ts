import type { Cat, ExportOptions, Region, RenderOptions, Site } from "./api.js";

export * from "./api.js";

/** Text, or a whole number that means its spelling. */
export type Seed = string | number | bigint;

/** A file's text, or its text or bytes with the name that errors call it by. In Node, one line is a path. */
export type Source = string | { name: string; text: string } | { name: string; bytes: Uint8Array };

/** A file of tables, or an object with the fields of a TOML file. */
export type TablesFile = Source | Tables | Record<string, unknown>;

/** Turns a drawing into the bytes of a PNG. A browser's canvas does so by default. */
export type Paint = (picture: {
  svg: string;
  width: number;
  height: number;
}) => Uint8Array | Promise<Uint8Array>;

/** One file of an export. */
export interface ExportedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** A refusal, which names the value, its place and what is allowed. */
export class Error extends globalThis.Error {
  private constructor();
  /** What was at fault. */
  readonly kind: "option" | "dice" | "table" | "save" | "action" | "io" | "internal";
}

/** Tables, creatures and odds, checked once for any number of calls. */
export class Tables {
  private constructor();
  /** Read files over the built-in tables. A later one wins over an earlier one. */
  static load(...files: TablesFile[]): Tables;
  /** Read one file's text. Errors call it `name`. */
  static loads(text: string, name?: string): Tables;
  /** What had to be assumed or left out when the files were read, one sentence each. */
  readonly assumptions: string[];
  /** The changes to the built-in tables, as JSON. */
  toJson(): string;
}

type TextFormat = Exclude<NonNullable<RenderOptions["format"]>, "png" | "uvtt">;
type Painted<Options> = Omit<Options, "format"> & { paint?: Paint };

/** Something that can be saved, rendered and played on. */
export abstract class Document {
  protected constructor();
  /** The whole document as JSON. Every host writes the same bytes. */
  toJson(): string;
  /** The whole document as plain objects and arrays. */
  toJSON(): Record<string, unknown>;
  /**
   * Write the document's JSON to a file, atomically. Node only. A file that holds anything but an
   * earlier state of this document is replaced only with `force`.
   */
  save(path: string, options?: { force?: boolean }): void;
  /** Render the document as one file. */
  render(format?: TextFormat, options?: Omit<RenderOptions, "format">): string;
  render(options: Omit<RenderOptions, "format"> & { format?: TextFormat }): string;
  render(format: "png", options?: Painted<RenderOptions>): Promise<Uint8Array<ArrayBuffer>>;
  render(format: "uvtt", options?: Painted<RenderOptions>): Promise<string>;
  /** Make the files for another program. */
  export(
    format: NonNullable<ExportOptions["format"]>,
    options?: Painted<ExportOptions>,
  ): Promise<ExportedFile[]>;
}

/** Read a save from its JSON. */
export function loads(text: string): Site | Region | Cat;

/** Read a save from a file. Node only. */
export function load(path: string): Site | Region | Cat;
