/**
 * GitHub answers 422 past these limits. Lengths are in characters, so `clip` stays within them.
 * @limit GitHub: A title is cut to {count} characters, and a body to {count BODY_LENGTH}. An issue takes
 * {count MAX_ASSIGNEES} assignees.
 */
export const TITLE_LENGTH: number = 256;
export const BODY_LENGTH: number = 65_536;
export const LABEL_LENGTH: number = 50;
export const MAX_ASSIGNEES: number = 10;

/** The largest `per_page`. */
export const PAGE_SIZE: number = 100;
