<rss version="2.0" xmlns:podcast="https://github.com/Podcastindex-org/podcast-namespace/blob/main/docs/1.0.md">
  <channel>
    <title>Moss Radio</title>
    <item>
      <title>Undefined entity in the description</title>
      <description>&lt;p&gt;Ferns&lt;/p&gtgt;&lt;p&gt;Lichens&lt;/p&gt;</description>
      <pubDate>Fri, 08 May 2026 19:18:55 +0000</pubDate>
      <enclosure url="https://moss.example/2.mp3" type="audio/mpeg"/>
      <podcast:transcript url="https://moss.example/2.srt" type="application/srt"/>
      <podcast:transcript url="https://moss.example/2.json" type="application/json"/>
    </item>
    <item>
      <title>Item after the error</title>
      <pubDate>Fri, 01 May 2026 19:18:55 +0000</pubDate>
      <enclosure url="https://moss.example/1.mp3" type="audio/mpeg"/>
      <podcast:transcript url="https://moss.example/1.srt" type="application/srt"/>
    </item>
  </channel>
</rss>
