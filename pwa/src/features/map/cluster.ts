interface Pixel {
  x: number;
  y: number;
}

/** Groups each item with the first earlier group whose first member is within `radius`. No two such members are closer. */
export function clusterByDistance<T>(items: T[], project: (item: T) => Pixel, radius: number) {
  const clusters: { anchor: Pixel; members: [T, ...T[]] }[] = [];
  for (const item of items) {
    const pixel = project(item);
    const cluster = clusters.find(({ anchor }) => (anchor.x - pixel.x) ** 2 + (anchor.y - pixel.y) ** 2 < radius ** 2);
    if (cluster) cluster.members.push(item);
    else clusters.push({ anchor: pixel, members: [item] });
  }
  return clusters.map(({ members }) => members);
}
