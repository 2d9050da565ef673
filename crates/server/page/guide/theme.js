// Applies the theme that the visitor chose in the tester, before the first paint. Without it, the system's holds.

try {
  document.documentElement.dataset.theme = localStorage.getItem("whybot-theme") ?? "system";
} catch {
  // Where storage is forbidden, no choice was kept.
}
