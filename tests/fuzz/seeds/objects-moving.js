export const level = {
  id: 'moving', name: "Moving", playerStart: {x: 60, y: 600}, ground: {width: 1024, height: 40, y: 748},
  platforms: [{x: 200, y: 650, width: 90, height: 20, color: 0x00AA00}],
  movingPlatforms: [
    {x: 90, y: 690, width: 80, height: 16, movement: {type: 'horizontal', distance: 120, speed: 60, pause: 0.25}},
    {x: 400, y: 500, width: 80, height: 16, color: '#3050ff', movement: {type: 'circular', distance: 70, speed: 90}},
    {x: 600, y: 600, width: 60, height: 16, movement: {type: 'path', speed: 50, points: [{x: 700, y: 500}]}},
  ],
  collectibles: [{x: 100, y: 700, value: 10, type: 'dumbbell'}],
  completionTrigger: {x: 300, y: 700, width: 60, height: 60, requireAllCollectibles: true, timeLimit: 30},
};
