import { isUtf8 } from 'node:buffer';
import { MAX_READ_BYTES } from '../common/limits';
import type { FileSystem } from './host';

/** One version of one real file. A link and its target share it, and a change replaces it. */
export interface Source {
  /** The real path. */
  readonly path: string;
  /** Lossy UTF-8 without the BOM, line ends as saved. Every span counts in this text. */
  readonly text: string;
  /** What an agent would read if the file were saved now. */
  readonly bytes: Buffer;
  readonly size: number;
  readonly hasBom: boolean;
  readonly isUtf8: boolean;
  /** When set, `text` and `bytes` are empty. */
  readonly problem?: 'too-large' | 'unreadable';
}

export const BOM = '\uFEFF';

export function sourceFromBytes(path: string, bytes: Buffer): Source {
  const decoded = bytes.toString('utf8');
  const hasBom = decoded.startsWith(BOM);
  return { path, text: hasBom ? decoded.slice(1) : decoded, bytes, size: bytes.length, hasBom, isUtf8: isUtf8(bytes) };
}

export function readSource(files: FileSystem, path: string, size: number): Source {
  const unread = (problem: Source['problem']): Source => ({ ...sourceFromBytes(path, Buffer.alloc(0)), size, problem });
  if (size > MAX_READ_BYTES) return unread('too-large');
  try {
    return sourceFromBytes(path, files.readBytes(path));
  } catch {
    return unread('unreadable');
  }
}

/** An editor hides the BOM and the encoding but keeps both on saving, so they come from the saved file. */
export function sourceFromBuffer(path: string, buffer: string, saved: Source | undefined): Source {
  const text = buffer.startsWith(BOM) ? buffer.slice(1) : buffer;
  if (saved && (saved.text === text || !saved.isUtf8)) return saved.text === text ? saved : { ...saved, text };
  const hasBom = saved?.hasBom ?? false;
  const bytes = Buffer.from(hasBom ? BOM + text : text);
  return { path, text, bytes, size: bytes.length, hasBom, isUtf8: true };
}
