export function isLocalAddress({ hostname }: Pick<URL, 'hostname'>): boolean {
  return /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
