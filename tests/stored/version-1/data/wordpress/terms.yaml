category:
  - name: "编程"
    slug: "programming"
    description: "写程序的笔记"
    children:
      - name: "C"
        slug: "c"
      - name: "图形"
        slug: "graphics"
  - name: "Uncategorized"
    slug: "uncategorized"
post_tag:
  - name: "C++"
    slug: "cpp"
  - name: "memory"
    slug: "memory"
  - name: "UE4"
    slug: "ue4"
