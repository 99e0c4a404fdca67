/** Enters or leaves the full screen. A refusal is ignored, since projector mode works without it. */
export function setFullScreen(isOn: boolean): void {
  if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}
