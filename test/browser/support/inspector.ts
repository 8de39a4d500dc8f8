import type { Locator, Page } from '@playwright/test';
import { parse } from 'jsonc-parser';
import type { NodeId } from '../../../src/scenario/graphIds';
import { documentText } from './app';
import { node, settled } from './canvas';

/** Clicks a node on the canvas, and gives the side panel. */
export async function inspect(page: Page, id: NodeId, modifiers: 'Shift'[] = []) {
  await settled(page);
  await node(page, id).click({ position: { x: 20, y: 14 }, modifiers });
  return page.getByRole('region', { name: 'Inspector' });
}

export async function enter(within: Locator, label: string, text: string) {
  const box = within.getByRole('textbox', { name: label, exact: true });
  await box.fill(text);
  await box.press('Enter');
  return box;
}

export async function unfold(within: Locator, title: string) {
  await within.getByRole('button', { name: new RegExp(`^${title}`), expanded: false }).click();
}

/** The open document as it is written, without defaults. */
export async function written(page: Page) {
  return parse(await documentText(page));
}
