import { notify } from "kifu/app/widgets/notices.js";

/**
 * Shows a notice that stays when the user goes on to another page.
 * @param {Parameters<typeof notify>} notice
 */
export function notifyAcrossPages(...notice) {
  notify(...notice)?.classList.add("lasting");
}
