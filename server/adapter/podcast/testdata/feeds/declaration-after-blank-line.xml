
<?xml version="1.0" encoding="utf-8"?>
<?xml-stylesheet type="text/xsl" href="/feed.xslt" ?>
<rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd" xmlns:media="http://search.yahoo.com/mrss/">
  <channel>
    <title>Yosun Günlüğü 苔</title>
    <item>
      <title>Analytics prefix, with the audio repeated as media:content</title>
      <pubDate>Fri, 08 May 2026 18:00:00 +0300</pubDate>
      <media:content url="https://cdn.example.com/a/audio.mp3" type="audio/mpeg"/>
      <enclosure url="https://stats.example.com/redirect.mp3/cdn.example.com/a/audio.mp3?utm_source=feed&amp;list=1" type="audio/mpeg"/>
    </item>
    <item>
      <title>Same file name in another directory</title>
      <pubDate>Sat, 09 May 2026 08:03:24 GMT</pubDate>
      <enclosure url="https://stats.example.com/redirect.mp3/cdn.example.com/b/audio.mp3?utm_source=feed&amp;list=1" length="0" type="audio/mpeg"/>
    </item>
    <item>
      <title>Percent-encoded URL in the path</title>
      <pubDate>Sun, 10 May 2026 12:00:00 GMT</pubDate>
      <enclosure url="https://host.example.com/play/3/https%3A%2F%2Fcdn.example.com%2Fc%2Faudio.mp3" type="audio/mpeg"/>
    </item>
  </channel>
</rss>
