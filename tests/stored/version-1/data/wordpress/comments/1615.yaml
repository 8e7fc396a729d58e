- id: 31
  author: "示例读者"
  date: "2017-04-24T09:12:00+08:00"
  content: "尺寸必须是 2 的幂吗？"
  replies:
    - id: 32
      author: "示例作者"
      url: "https://blog.example.com"
      date: "2017-04-24T10:02:00+08:00"
      content: "不必，除非要用 `mipmap`。\\\n见 <https://docs.example.com/mips>"
