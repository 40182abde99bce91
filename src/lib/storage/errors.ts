import { notices } from '../ui/notices.svelte';
import type { StorageError } from './localStore';

const reported = new Set<StorageError>();

/** Shows a notice, but only once for each kind of error. */
export function reportStorageError(error: StorageError): void {
  if (!reported.has(error)) notices.add(error);
  reported.add(error);
}

/** A `catch` handler for database calls: tells the user that storage has failed. */
export function reportFailure(): undefined {
  reportStorageError('unsaved');
}
