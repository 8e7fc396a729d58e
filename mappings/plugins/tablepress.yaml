plugin: TablePress

items:
  tablepress_table: {key: _tablepress_export_table_id}

settings: ["_tablepress_*"]

shortcodes:
  table-info:
    do:
      - {if: {attr.field: name}, item: attr.id, type: tablepress_table, html: "{item.title|html}"}
      - {if: {attr.field: description}, item: attr.id, type: tablepress_table, html: "{item.excerpt|html}"}
      - widget
    settings: [item]
    example:
      stored: '[table-info id=1 field=name /]'
      items: [{id: 7, type: tablepress_table, title: Rates, content: '[["North berth"]]', meta: {_tablepress_export_table_id: 1}}]
      markdown: Rates
