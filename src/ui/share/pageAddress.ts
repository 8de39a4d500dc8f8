/** What links are made from: the page without its query, which may hold something private. */
export function pageAddress(): string {
  return location.origin + location.pathname;
}
