// All of Foundry's API that the module uses. tests/foundry-stand-in.js offers the same.

type FoundryData = Record<string, any>;

interface FoundryCollection<Item> {
  contents: Item[];
}

interface FoundryDocument {
  id: string;
  name: string;
  getFlag(scope: string, key: string): any;
  setFlag(scope: string, key: string, value: unknown): Promise<unknown>;
  toObject(): FoundryData;
  update(changes: FoundryData): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(type: string, data: FoundryData[], how: FoundryData): Promise<unknown>;
  updateEmbeddedDocuments(type: string, changes: FoundryData[]): Promise<unknown>;
  deleteEmbeddedDocuments(type: string, ids: string[]): Promise<unknown>;
}

interface FoundryDocumentClass {
  create(data: FoundryData, how: FoundryData): Promise<FoundryDocument | undefined>;
}

interface FoundryFilePicker {
  createDirectory(source: string, target: string): Promise<unknown>;
  upload(
    source: string,
    path: string,
    file: File,
    body: object,
    options: { notify: boolean },
  ): Promise<{ path?: string } | false | undefined>;
}

declare class FoundryApplication {
  render(options?: { force: boolean }): Promise<unknown>;
}

declare const CONFIG: Record<string, { documentClass: FoundryDocumentClass }>;
declare const Hooks: {
  on(hook: "renderJournalDirectory", listener: (app: unknown, element: HTMLElement) => void): void;
};
declare const ui: { notifications: { error(message: string): void } };
declare const game: {
  user: { isGM: boolean };
  world: { id: string };
  release: { generation: number };
  journal: FoundryCollection<FoundryDocument>;
  scenes: FoundryCollection<FoundryDocument>;
};
declare const foundry: {
  utils: {
    randomID(): string;
    saveDataToFile(data: string, type: string, filename: string): void;
  };
  applications: {
    api: { ApplicationV2: typeof FoundryApplication };
    apps: { FilePicker: { implementation: FoundryFilePicker } };
  };
};
