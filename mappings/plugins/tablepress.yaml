plugin: TablePress

items:
  tablepress_table: {key: _tablepress_export_table_id}
