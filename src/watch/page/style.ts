// The page's style sheet. What is red is also dark or bold, and has a sign of its own, so it stands out in grey too.
export const STYLE: string = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --panel: #fff; --line: #dcdfe4; --text: #1b1f24; --quiet: #565f6a; --link: #0b57c2;
  --red: #b3202c; --red-wash: #fdf0f0; --on-solid: #fff;
  --green: #17692f; --green-wash: #dff3e4; --amber: #6f4a00; --amber-wash: #ffdf8f;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #0f1216; --panel: #181c22; --line: #323943; --text: #e7ebf0; --quiet: #a2acb8; --link: #7db4ff;
    --red: #ff9a96; --red-wash: #2d191b; --on-solid: #16090a;
    --green: #74d68e; --green-wash: #17301f; --amber: #ffd678; --amber-wash: #54400c;
  }
}
* { box-sizing: border-box; margin: 0; }
body {
  max-width: 72rem; margin: auto; padding: 1rem clamp(.75rem, 3vw, 2rem) 2rem;
  background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: .9375rem/1.45 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif;
}
ul { padding: 0; list-style: none; }
a { color: var(--link); text-underline-offset: .15em; text-decoration-thickness: 1px; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code, samp { font: .9em var(--mono); unicode-bidi: isolate; }
time, a code { white-space: nowrap; }
header, footer, .note, .axis, summary, small, dt { color: var(--quiet); font-size: .8125rem; font-weight: 400; }
header { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 1rem; margin-bottom: .75rem; }
header b { font-size: 1rem; }
header a { color: var(--text); text-decoration: none; }
footer, section { margin-top: 1.75rem; }
h2 + .note { margin-bottom: .5rem; }
section > h2 { margin-bottom: .5rem; font-size: 1.0625rem; }
summary { width: fit-content; padding: .4rem 0; cursor: pointer; }
.name { font-weight: 600; }
.name code { font-weight: inherit; }

.answer, nav a, .panel, .cards > li, .rows, .plots > li {
  border: 1px solid var(--line); border-radius: .6rem; background: var(--panel);
}
.answer { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); overflow: hidden; }
.answer > div { padding: 1.1rem 1.25rem; }
.answer.red > :first-child { background: var(--red-wash); }
.answer.green > :first-child { background: var(--green-wash); }
h1 { display: flex; align-items: center; gap: .6rem; margin-bottom: .5rem; font-size: clamp(1.5rem, 5vw, 2rem); line-height: 1.15; }
h1::before {
  content: "?" / ""; flex: none; width: 2.25rem; border-radius: 50%; background: var(--quiet); color: var(--on-solid);
  font-size: 1.25rem; line-height: 2.25rem; text-align: center;
}
.red h1::before { content: "✕" / ""; background: var(--red); }
.green h1::before { content: "✓" / ""; background: var(--green); }
.last-green h2, dt { margin-bottom: .15rem; color: var(--quiet); font-size: .75rem; font-weight: 600; letter-spacing: .04em; text-transform: uppercase; }
.last-green .note + .note { margin-top: .4rem; }
.last-green summary { padding-bottom: 0; }

nav ul { display: grid; grid-template-columns: repeat(4, 1fr); gap: .6rem; margin-top: .6rem; }
nav a { display: block; height: 100%; padding: .5rem .9rem; color: var(--quiet); text-decoration: none; }
nav a:hover { border-color: var(--link); }
nav b { margin-right: .15rem; color: var(--text); font-size: 1.375rem; }

.cards { display: grid; gap: .6rem; }
.cards > li { padding: .9rem 1.1rem; border-left: .3rem solid var(--red); }
.title { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; }
h3 { font-size: 1rem; }
.cause { margin: .6rem 0; padding: .45rem .7rem; border-radius: .35rem; background: var(--page); }
dl { display: grid; grid-template-columns: 3fr 5fr 3fr; gap: .6rem 1.5rem; }
.command { margin-top: .6rem; font-size: .8125rem; }
.command span { margin-right: .3rem; color: var(--quiet); }
.command code { user-select: all; }

.panel { padding: .6rem .9rem; }
.scroller { overflow-x: auto; }
table { border-spacing: 0; }
td { padding: 1px; }
th { padding: 0; font-size: .8125rem; font-weight: 400; text-align: left; }
tr > :first-child { position: sticky; left: 0; z-index: 1; min-width: 12rem; max-width: 20rem; padding-right: .75rem; background: var(--panel); }
thead th { padding-bottom: .3rem; vertical-align: bottom; }
thead small { display: block; }
th small { font-size: .75rem; }
thead span { display: block; margin: auto; padding: .3rem 0; border-radius: .3rem; writing-mode: vertical-rl; rotate: 180deg; line-height: 1.6rem; }
thead a { color: var(--quiet); text-decoration: none; }
.all-green span, .legend .all-green { background: var(--green-wash); box-shadow: inset 0 0 0 2px var(--green); }
.all-green a { color: var(--green); }
.all-green code { font-weight: 700; }
.days td { color: var(--quiet); font-size: .75rem; white-space: nowrap; }
.days td + td { padding-left: .25rem; border-left: 1px solid var(--line); }
td a { display: block; text-decoration: none; }
.cell { display: block; width: 1.6rem; height: 1.5rem; overflow: hidden; border-radius: .3rem; background: var(--green-wash); color: var(--green); print-color-adjust: exact; }
.cell::before { display: block; font-size: .8125rem; line-height: 1.5rem; text-align: center; }
.passed::before { content: "✓" / ""; }
.reused::before { content: "=" / ""; }
.built::before { content: "b" / ""; }
.rerun { box-shadow: inset 0 0 0 1.5px; }
.rerun::before { content: "↻" / ""; }
.failed { background: var(--red); color: var(--on-solid); }
.failed::before { content: "✕" / ""; font-weight: 700; }
.error, .missing { background: var(--amber-wash); color: var(--amber); box-shadow: inset 0 0 0 1.5px; }
.error::before { content: "!" / ""; font-weight: 700; }
.missing::before { content: "?" / ""; font-weight: 700; }
.none { background: none; color: var(--quiet); }
.none::before { content: "·" / ""; }
.legend { display: flex; flex-wrap: wrap; gap: .3rem 1rem; margin-top: .6rem; color: var(--quiet); font-size: .8125rem; }
.legend .sideways { display: none; }
.legend li { display: flex; align-items: center; gap: .35rem; }

.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 0 1.25rem; }
.rows > li { display: flex; flex-wrap: wrap; justify-content: space-between; gap: .1rem 1rem; padding: .6rem .9rem; }
.rows > li + li { border-top: 1px solid var(--line); }
.rows > li > div { flex: 1 1 16rem; }
.figure { color: var(--quiet); font-size: .8125rem; line-height: 1.65; }
.figure b { color: var(--text); }

.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr)); gap: .6rem; }
.plots > li { padding: .7rem .9rem; font-size: .8125rem; }
.plots .name { font-size: .9375rem; }
.value { margin-right: .25rem; font-size: 1.25rem; font-weight: 600; }
.alarm { color: var(--red); font-weight: 600; }
.alarm::before { content: "✕ " / ""; }
svg { display: block; width: 100%; margin-top: .4rem; border-bottom: 1px solid var(--line); fill: var(--link); }
path { fill: none; stroke: var(--link); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
path.break { stroke: var(--quiet); stroke-width: 1; stroke-dasharray: 3 3; }
.axis { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 .75rem; font-size: .75rem; }

@media (max-width: 40rem) {
  nav ul { grid-template-columns: 1fr 1fr; }
  nav a { padding: .4rem .7rem; font-size: .8125rem; }
  dl { grid-template-columns: 1fr; }
  dl > div { display: grid; grid-template-columns: 5.5rem 1fr; align-items: baseline; }
  tr > :first-child { min-width: 8rem; max-width: 8rem; padding-right: .4rem; line-height: 1.15; }
  .panel { padding: .5rem .6rem; }
  .legend .sideways { display: block; order: -1; width: 100%; text-align: right; }
}
`;
