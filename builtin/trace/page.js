// Draws the View of src/trace/page/view.ts. Whatever comes from a trace enters the page only as text.
const ROW_HEIGHT = 24;
const KINDS = {
  phase: 'Phases',
  model: 'Model',
  tool: 'Tools',
  gate: 'Gates',
  blocked: 'Blocked',
  file: 'Files',
  effect: 'Effects',
};

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId('data').textContent);
const list = byId('list');
const kinds = new Set();
let view;
/** The rows that pass the search and the filters. */
let shown = [];
let chosen;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function toneOf({ kind, bad }) {
  return bad ? 'bad' : kind;
}

function clock(ms) {
  if (view.ms < 60_000) return `${(ms / 1000).toFixed(2)} s`;
  const tenths = Math.round(ms / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

function show(next) {
  view = next;
  chosen &&= view.rows.find(
    ({ at, name, text }) => at === chosen.at && name === chosen.name && text === chosen.text,
  );
  document.title = `${view.title} · fullsend trace`;
  byId('runs').replaceChildren(
    ...view.runs.map(({ heading, status, about }) =>
      element(
        'div',
        '',
        element('h1', '', heading),
        element('b', status, status),
        element('span', '', about),
      ),
    ),
  );
  byId('figures').replaceChildren(
    ...view.figures.map(({ label, value, bad }) =>
      element('div', '', element('dt', '', label), element('dd', bad ? 'bad' : '', value)),
    ),
  );
  byId('axis').replaceChildren(
    ...[0, 1, 2, 3, 4].map((step) => element('span', '', clock((view.ms * step) / 4))),
  );
  byId('lanes').replaceChildren(...view.lanes.map(laneElement));
  filter();
}

function laneElement({ name, depth }, lane) {
  const canvas = element('canvas', '');
  canvas.onclick = ({ offsetX }) => chooseNearest(lane, (offsetX / canvas.clientWidth) * view.ms);
  return element('div', 'lane', element('span', `depth-${depth}`, name), canvas);
}

function filter() {
  const words = byId('search').value.toLowerCase().split(/\s+/).filter(Boolean);
  shown = view.rows.filter((row) => {
    if (kinds.size > 0 && !kinds.has(row.kind)) return false;
    if (words.length === 0) return true;
    row.words ??= `${view.lanes[row.lane].name} ${row.name} ${row.text}`.toLowerCase();
    return words.every((word) => row.words.includes(word));
  });
  byId('count').value =
    `${shown.length.toLocaleString('en')} of ${view.rows.length.toLocaleString('en')} events`;
  byId('extent').style.height = `${shown.length * ROW_HEIGHT}px`;
  drawLanes();
  drawRows();
}

/** Only the rows in sight exist, so a long trace costs no more than a short one. */
function drawRows() {
  const first = Math.floor(list.scrollTop / ROW_HEIGHT);
  const inSight = shown.slice(first, first + Math.ceil(list.clientHeight / ROW_HEIGHT) + 1);
  byId('rows').style.transform = `translateY(${first * ROW_HEIGHT}px)`;
  byId('rows').replaceChildren(...inSight.map(rowElement));
}

function rowElement(row) {
  const made = element(
    'div',
    'row',
    element('time', '', clock(row.start)),
    element('span', 'note', view.lanes[row.lane].name),
    element('b', toneOf(row), row.name),
    element('code', '', row.text),
  );
  made.role = 'option';
  made.ariaSelected = String(row === chosen);
  made.onclick = () => choose(row);
  return made;
}

function palette() {
  const probes = [...Object.keys(KINDS), 'note', 'bad'].map((tone) => element('i', tone));
  document.body.append(...probes);
  const colors = Object.fromEntries(probes.map((probe) => [probe.className, getComputedStyle(probe).color]));
  for (const probe of probes) probe.remove();

  return { ...colors, ink: getComputedStyle(document.body).color };
}

function drawLanes() {
  const colors = palette();
  const canvases = [...document.querySelectorAll('canvas')];
  const { clientWidth: width, clientHeight: height } = canvases[0];
  const pens = canvases.map((canvas) => {
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    const pen = canvas.getContext('2d');
    pen.scale(devicePixelRatio, devicePixelRatio);
    return Object.assign(pen, { font: '11px system-ui, sans-serif', textBaseline: 'middle' });
  });
  const scale = (width - 3) / Math.max(view.ms, 1);
  const drawn = new Set();
  // Failures go on top, and a mark is drawn once however many events share its pixel.
  for (const row of [...shown.filter((row) => !isAlarm(row)), ...shown.filter(isAlarm)]) {
    const box = {
      x: Math.round(row.start * scale),
      width: Math.max(3, Math.round(row.ms * scale) - 1),
      height,
    };
    const key = `${row.lane} ${box.x} ${box.width} ${toneOf(row)}`;
    if (!drawn.has(key)) drawMark(pens[row.lane], row, box, colors);
    drawn.add(key);
  }
  for (const pen of chosen ? pens : []) {
    pen.fillStyle = colors.ink;
    pen.fillRect(Math.round(chosen.start * scale) + 1, 0, 1, height);
  }
}

function isAlarm({ bad, kind }) {
  return bad && kind !== 'phase';
}

function drawMark(pen, row, { x, width, height }, colors) {
  const color = (row.kind === 'tool' && view.lanes[row.lane].color) || colors[toneOf(row)];
  if (row.kind !== 'phase') {
    pen.fillStyle = color;
    return pen.fillRect(x, 3, width, height - 6);
  }
  pen.clearRect(x - 1, 0, width + 2, height);
  Object.assign(pen, { fillStyle: color, globalAlpha: 0.28 }).fillRect(x, 0, width, height);
  Object.assign(pen, { fillStyle: colors.ink, globalAlpha: 1 });
  if (pen.measureText(row.name).width + 10 < width) pen.fillText(row.name, x + 6, height / 2 + 1);
}

function chooseNearest(lane, ms) {
  const distance = (row) => Math.max(row.start - ms, ms - row.start - row.ms, 0);
  const candidates = shown.filter((row) => row.lane === lane);
  choose(candidates.reduce((best, row) => (distance(row) <= distance(best) ? row : best), candidates[0]));
}

function choose(row) {
  if (!row) return;
  chosen = row;
  byId('detail').hidden = false;
  byId('detail').replaceChildren(
    element('b', toneOf(row), row.name),
    element('span', 'note', ` · ${view.lanes[row.lane].name} · ${row.at}`),
    element('pre', '', row.text),
  );
  const top = shown.indexOf(row) * ROW_HEIGHT;
  const isOutOfSight = top < list.scrollTop || top + ROW_HEIGHT > list.scrollTop + list.clientHeight;
  if (isOutOfSight) list.scrollTop = top - list.clientHeight / 2;
  drawLanes();
  drawRows();
}

function kindButton([kind, label]) {
  const button = element('button', kind, label);
  button.ariaPressed = 'false';
  button.onclick = () => {
    if (!kinds.delete(kind)) kinds.add(kind);
    button.ariaPressed = String(kinds.has(kind));
    filter();
  };
  return button;
}

function onKey(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) choose(shown[shown.indexOf(chosen) + step]);
  else if (event.key === '/' && event.target !== byId('search')) byId('search').focus();
  else return;
  event.preventDefault();
}

function follow() {
  const changes = new EventSource('changes');
  changes.onopen = () => byId('live').replaceChildren(element('b', 'gate', '● live'));
  changes.onerror = () => byId('live').replaceChildren(element('b', 'note', 'disconnected'));
  changes.onmessage = (message) => {
    const wasAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - ROW_HEIGHT;
    show(JSON.parse(message.data));
    if (wasAtEnd) list.scrollTop = list.scrollHeight;
  };
}

byId('kinds').append(...Object.entries(KINDS).map(kindButton));
byId('search').oninput = filter;
list.onscroll = drawRows;
document.onkeydown = onKey;
window.onresize = matchMedia('(prefers-color-scheme: dark)').onchange = filter;
show(data.view);
if (data.live) follow();
