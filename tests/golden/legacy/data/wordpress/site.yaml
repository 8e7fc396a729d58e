title: "像素与指针 Pixels and Pointers"
description: "A sample programming blog"
language: "zh-CN"
wordpress_url: "https://blog.example.com"
