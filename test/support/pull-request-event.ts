const from = (head: string) => ({
  name: 'pull_request',
  payload: {
    pull_request: { head: { repo: { full_name: head } }, base: { repo: { full_name: 'owner/project' } } },
  },
});

export const PULL_REQUEST = from('owner/project');
export const FORK_PULL_REQUEST = from('author/project');
