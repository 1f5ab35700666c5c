import type { Component } from "svelte";

type Page = Component<{ id: string }>;
type Loader = () => Promise<{ default: Page | Component<Record<string, never>> }>;

/** Each page is fetched when first visited. It receives the `:id` part of its path as `id`. */
const PAGES: Record<string, Loader> = {
  "/": () => import("./home/HomePage.svelte"),
  "/t/:id": () => import("./play/PlayPage.svelte"),
  "/how-to-play": () => import("./how-to-play/HowToPlayPage.svelte"),
  "/settings": () => import("./settings/SettingsPage.svelte"),
  "/real": () => import("./realtable/RealTablePage.svelte"),
  "/join": () => import("./room/JoinPage.svelte"),
  "/move": () => import("./room/MovePage.svelte"),
  "/review/:id": () => import("./review/ReviewPage.svelte"),
  "/shared/:id": () => import("./review/SharedPage.svelte"),
  "/file/:id": () => import("./review/FilePage.svelte"),
  "/game/:id": () => import("./review/GamePage.svelte"),
  "/today": () => import("./daily/TodayPage.svelte"),
  "/today/:id": () => import("./daily/TodayPage.svelte"),
  "/par/:id": () => import("./daily/ParPage.svelte"),
  "/challenge/:id": () => import("./daily/ChallengePage.svelte"),
  "/position": () => import("./position/PositionPage.svelte"),
  "/progress": () => import("./progress/ProgressPage.svelte"),
  "/learn": () => import("./learn/LearnPage.svelte"),
  "/learn/:id": () => import("./learn/ChapterPage.svelte"),
  "/puzzles": () => import("./learn/PuzzlesPage.svelte"),
  "/puzzles/:id": () => import("./learn/PuzzlesPage.svelte"),
  "/practice": () => import("./learn/PuzzlesPage.svelte"),
};

const NOT_FOUND: Loader = () => import("./home/NotFoundPage.svelte");

export function findPage(path: string): { load: () => Promise<{ default: Page }>; id: string } {
  const [, section, id = ""] = path.split("/");
  const load = PAGES[id ? `/${section}/:id` : `/${section}`] ?? NOT_FOUND;
  // A page that takes no props ignores the id.
  return { load: load as () => Promise<{ default: Page }>, id };
}
