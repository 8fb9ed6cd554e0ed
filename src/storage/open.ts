import type { Io } from '../io/io.js';
import type { Destination } from './destination.js';
import { FolderStore } from './folder.js';
import type { Store } from './store.js';

/** Opening a store checks its credentials, and contacts nobody. */
export async function openStore(destination: Destination, io: Io): Promise<Store> {
  switch (destination.kind) {
    case 'folder':
      return new FolderStore(destination.folder, io.signal);
    case 's3':
      return new (await import('./s3.js')).S3Store(destination, io);
    case 'gs':
      return (await import('./google.js')).GoogleStore.open(destination, io);
  }
}
