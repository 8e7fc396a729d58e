# An entry of a classic menu is the element nav_menu_item, whose attributes are its custom fields.
plugin: Nav Menu Roles, User Menus and If Menu

hidden:
  - elements: nav_menu_item
    if:
      - {attr._nav_menu_role: in}
      - attr._nav_menu_role.0
      - {attr._jp_nav_item_options.which_users: logged_in}
      - {attr._pum_nav_item_options.which_users: logged_in}
      - {attr._menu_item_visibility_settings.which_users: logged_in}
      - {attr.menu-item-um_nav_public: "2"}
      - {attr.if_menu_enable: "1", attr.if_menu_condition_type: show, attr.if_menu_condition: [user-logged-in, "user-is-*"]}
    do: members-only
    example:
      stored: Open.
      items: [{id: 7, type: nav_menu_item, title: Staff room, meta: {_nav_menu_role: in}}]
      markdown: Open.
      warns: [members-only]
