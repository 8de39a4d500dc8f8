/* oxlint-disable typescript/explicit-module-boundary-types -- the page's types are inferred from these imports */

/** Each module exports functions that take the current `Run` first. It is loaded when it is first asked something. */
export const queryModules = {
  charts: () => import('./chartQueries'),
  cluster: () => import('./clusterQueries'),
  console: () => import('./consoleQueries'),
  explain: () => import('./explainQueries'),
  export: () => import('./exportQueries'),
  policy: () => import('./policyQueries'),
  history: () => import('./historyQueries'),
  lessons: () => import('./lessonQueries'),
  traffic: () => import('./trafficQueries'),
};

export type QueryModules = {
  [Name in keyof typeof queryModules]: (typeof queryModules)[Name] extends () => Promise<infer Module> ? Module : never;
};
