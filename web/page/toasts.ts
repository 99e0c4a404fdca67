/** Short messages over the canvas. Notices and errors stay until dismissed or overtaken. */
import { html, nothing } from "lit/html.js";
import { X } from "lucide";
import type { Message } from "../../wasm/types.ts";
import { button } from "../element/widgets.ts";
import { messagesOf } from "../element/words.ts";
import { redraw, say, t } from "./app.ts";

interface Toast {
  message: Message;
  alarming?: boolean;
  offer?: { label: Message; accept(): void };
}

const MOST_TOASTS = 3;
const GLANCE_MILLISECONDS = 3500;

let toasts: Toast[] = [];

function dismiss(toast: Toast): void {
  toasts = toasts.filter((other) => other !== toast);
  redraw();
}

export function dismissAll(): void {
  toasts = [];
  redraw();
}

export function notify(toast: Toast): void {
  toasts = [...toasts.filter(({ message }) => message.en !== toast.message.en), toast].slice(-MOST_TOASTS);
  redraw();
}

export function mention(en: string, fr: string): void {
  const toast = { message: { en, fr } };
  notify(toast);
  setTimeout(() => dismiss(toast), GLANCE_MILLISECONDS);
}

export function complain(error: unknown, offer?: Toast["offer"]): void {
  notify({ message: messagesOf(error), alarming: true, offer });
}

export function toastList() {
  const item = (toast: Toast) => {
    const { message, alarming, offer } = toast;
    const accept = () => {
      dismiss(toast);
      offer?.accept();
    };
    return html`<div class="toast panel" role=${alarming ? "alert" : "note"}>
      <p>${say(message)}</p>
      ${offer ? html`<button type="button" class="soft" @click=${accept}>${say(offer.label)}</button>` : nothing}
      ${button(X, t("Dismiss", "Fermer"), () => dismiss(toast))}
    </div>`;
  };
  return html`<div class="toasts" aria-live="polite">${toasts.map(item)}</div>`;
}
