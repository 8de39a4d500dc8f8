/** How `warren serve FILE` hands its scenario to the app: the page gets this meta element, and the text is at this path. */
export const SERVED_FILE = { meta: 'warren-served-file', path: 'scenario.jsonc' } as const;
