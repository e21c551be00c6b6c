{image: "floor.pgm", mode: scale, resolution: &a 1, origin: [*a, 0, 0], negate: true, occupied_thresh: 1, free_thresh: 0}
@@unknown