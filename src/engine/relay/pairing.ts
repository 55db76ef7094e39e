/** What the relay tells the computer it runs on, and a paired referee. */
export type Pairing = {
  readonly refereeKey: string;
  /** The key for remotes of the table that was asked about. */
  readonly remoteKey: string;
  /** Where other devices reach the relay; null without `--lan`. */
  readonly lanUrl: string | null;
  /** The same by the computer's `.local` name, where it has one. */
  readonly lanNameUrl?: string | null;
};

/** 22 characters hold 132 bits, and keep the QR code coarse enough to scan from a terminal. */
export const KEY_LENGTH = 22;
export const isWholeKey = (key: string): boolean => key.length === KEY_LENGTH;

// Keys ride in the fragment, which a browser never sends, so they stay out of requests and logs.
export const refereeLink = (origin: string, key: string, table = 1): string =>
  `${origin}/broadcast?table=${table}#pair=${key}`;
export const remoteLink = (origin: string, table: number, key: string): string =>
  `${origin}/remote?table=${table}#key=${key}`;

/** The page of a phone that is paired with a tablet itself, with no relay between. */
export const DIRECT_REMOTE = '/remote?direct';
export const invitationLink = (origin: string, code: string): string => `${origin}${DIRECT_REMOTE}#code=${code}`;
/** Empty for any other text. The link's own address is not used, so it may be one that the phone cannot open. */
export const invitationIn = (link: string): string => /#code=(.*)/.exec(link)?.[1] ?? '';
