<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>
<opml version="1.0">
  <body>
    <outline text="feeds">
      <outline type="rss" text="100% forêt – le podcast" xmlUrl="http://forest.example/rss" />
      <outline type="rss" text="The Walkers’ Hour" xmlUrl="http://walkers.example/category/podcasts/feed/" />
    </outline>
  </body>
</opml>
