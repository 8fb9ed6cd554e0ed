import { hideShapes } from '../text/secret-shapes.js';

/** Issues and comments quote logs and commit messages, and are read by more people than those. */
export function hideShapesInIssue(request: { url: string; [field: string]: unknown }): void {
  if (!/\/issues(\/|$)/.test(request.url)) return;
  for (const field of ['title', 'body']) {
    const text = request[field];
    if (typeof text === 'string') request[field] = hideShapes(text);
  }
}
