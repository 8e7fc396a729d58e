plugin: Jetpack's shortcodes for other services

shortcodes:
  youtube:
    do: embed
    shape: address
    address: "https://www.youtube.com/watch?v="
    example:
      stored: "[youtube AbCdEfGhIjK]"
      markdown: '<iframe src="https://www.youtube.com/embed/AbCdEfGhIjK" width="560" height="315" allowfullscreen></iframe>'
  vimeo:
    do: embed
    shape: address
    address: "https://vimeo.com/"
    example:
      stored: "[vimeo 123]"
      markdown: '<iframe src="https://player.vimeo.com/video/123" width="560" height="315" allowfullscreen></iframe>'
  gist:
    do: embed
    shape: address
    address: "https://gist.github.com/"
    example:
      stored: "[gist 1a2b]"
      markdown: '<https://gist.github.com/1a2b>'
      warns: [embed-as-link]
  tweet:
    do: embed
    shape: address
    address: "https://twitter.com/i/status/"
    example:
      stored: "[tweet 20]"
      markdown: '<https://twitter.com/i/status/20>'
      warns: [embed-as-link]
  wpvideo videopress:
    do: embed
    shape: address
    address: "https://videopress.com/v/"
    example:
      stored: "[wpvideo aB3d]"
      markdown: '<https://videopress.com/v/aB3d>'
      warns: [embed-as-link]
  dailymotion:
    do: embed
    shape: address
    address: "https://www.dailymotion.com/video/"
    example:
      stored: "[dailymotion x7]"
      markdown: '<https://www.dailymotion.com/video/x7>'
      warns: [embed-as-link]
  slideshare:
    do: embed
    shape: address
    address: "https://www.slideshare.net/slideshow/embed_code/"
    example:
      stored: "[slideshare 12]"
      markdown: '<https://www.slideshare.net/slideshow/embed_code/12>'
      warns: [embed-as-link]
  spotify:
    do: embed
    shape: address
    address: "https://open.spotify.com/"
    example:
      stored: "[spotify spotify:track:4a]"
      markdown: '<https://open.spotify.com/track/4a>'
      warns: [embed-as-link]
  soundcloud instagram embedyt:
    do: embed
    shape: address
    example:
      stored: "[soundcloud url=https://soundcloud.com/a/b]"
      markdown: '<https://soundcloud.com/a/b>'
      warns: [embed-as-link]
  googlemaps iframe:
    do: frame
    shape: address
    example: {stored: '[iframe src="https://a.example/map" height="300"]', markdown: '<iframe src="https://a.example/map" height="300"></iframe>'}
