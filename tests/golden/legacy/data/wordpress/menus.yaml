- name: "Main"
  slug: "main"
  items:
    - title: "关于 / About"
      url: "/about"
      children:
        - title: "Team"
          url: "/about/team"
    - title: "Docs"
      url: "https://docs.example.com/"
