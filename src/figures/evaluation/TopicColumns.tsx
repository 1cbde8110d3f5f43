import './TopicColumns.css';

interface Props {
  title: string;
  /** From the largest win to the largest loss. */
  topics: { id: string; difference: number }[];
  pointed: number | undefined;
  onPoint: (place: number | undefined) => void;
  onOpen: (place: number) => void;
}

/** Each topic's win or loss as a column. One path a side, so that thousands of topics cost no more than ten. */
export function TopicColumns({ title, topics, pointed, onPoint, onOpen }: Props) {
  const [top, bottom] = [Math.max(0, topics[0]!.difference), Math.min(0, topics.at(-1)!.difference)];
  const y = (difference: number) => (top === bottom ? 50 : (100 * (top - difference)) / (top - bottom));
  const column = (place: number) => `M${place + 0.1} ${y(0)}V${y(topics[place]!.difference)}h0.8V${y(0)}Z`;
  const side = (sign: number) =>
    topics.map(({ difference }, place) => (Math.sign(difference) === sign ? column(place) : '')).join('');

  function placeAt({ clientX, currentTarget }: { clientX: number; currentTarget: Element }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    return Math.max(0, Math.min(topics.length - 1, Math.floor(((clientX - left) / width) * topics.length)));
  }

  return (
    <svg
      className="topic-columns"
      role="img"
      aria-label={title}
      viewBox={`0 0 ${topics.length} 100`}
      preserveAspectRatio="none"
      onPointerMove={(event) => onPoint(placeAt(event))}
      onPointerLeave={() => onPoint(undefined)}
      onClick={(event) => onOpen(placeAt(event))}
    >
      {pointed !== undefined && <rect x={pointed} width={1} height={100} />}
      <path className="won" d={side(1)} />
      <path className="lost" d={side(-1)} />
      <line x2={topics.length} y1={y(0)} y2={y(0)} />
    </svg>
  );
}
