<?xml version='1.0' encoding='UTF-8'?>
<rss version="2.0" xmlns:itunes="http://www.itunes.com/DTDs/Podcast-1.0.dtd">
  <channel>
    <title><![CDATA[Moose & Flechten]]></title>
    <item>
      <title><![CDATA[Values in CDATA, and an enclosure with an end tag]]></title>
      <pubDate><![CDATA[Sun, 31 May 2026 11:00:00 +0200]]></pubDate>
      <itunes:duration><![CDATA[36:11]]></itunes:duration>
      <enclosure length="100" type="audio/mp3" url="http://moss.example/get.mp3?id=2"></enclosure>
    </item>
    <item>
      <title>URL that differs only in its query</title>
      <pubDate>Sun, 24 May 2026 11:00:00 +0200</pubDate>
      <itunes:duration></itunes:duration>
      <enclosure length="100" type="audio/mp3" url="http://moss.example/get.mp3?id=1"></enclosure>
    </item>
    <item><title>Announcement without audio</title></item>
  </channel>
</rss>
