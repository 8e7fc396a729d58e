plugin: Modula, Envira and FooGallery

items:
  modula-gallery foogallery: supporting
  envira: {key: slug}

settings: [modula-settings, "_foogallery_*", foogallery_template, foogallery_sort, _eg_in_gallery]

shortcodes:
  modula Modula:
    shape: address
    do: &modula
      - item: attr.id
        type: modula-gallery
        each: item.meta.modula-images
        do:
          - {if: each.description, html: "<figure>{each|image}<figcaption>{each.description|html}</figcaption></figure>"}
          - html: "{each|gallery}"
    example:
      stored: '[modula id="7"]'
      items: [{id: 7, type: modula-gallery, content: "", meta: {modula-images: '[{"id":8,"alt":"Oars"}]'}}, {id: 8, file: 2020/05/a.jpg}]
      markdown: &oars "![Oars](/wp-content/uploads/2020/05/a.jpg)"
  envira-gallery:
    do: &envira
      - item: attr.id|or:attr.galleryId attr.slug
        type: envira
        each: item.meta._eg_gallery_data.gallery
        unless: {each.status: pending}
        html: "{each|gallery}"
    settings: [item] # It also holds the gallery's options, and pictures that are switched off.
    example:
      stored: '[envira-gallery slug="lake"]'
      items:
        - id: 7
          type: envira
          slug: lake
          meta:
            _eg_gallery_data: '{"gallery":{"8":{"src":"https://blog.example.com/wp-content/uploads/2020/05/a.jpg","alt":"Oars"},
              "9":{"status":"pending","src":"https://blog.example.com/wp-content/uploads/2020/05/b.jpg"}}}'
        - {id: 8, file: 2020/05/a.jpg}
      markdown: *oars
  foogallery:
    shape: address
    do: &foogallery
      - {item: attr.id, type: foogallery, do: [{html: "{item.meta.foogallery_attachments|gallery}"}, widget]}
      - {unless: attr.id, do: widget}
    example:
      stored: '[foogallery id="7"]'
      items: [{id: 7, type: foogallery, content: "", meta: {foogallery_attachments: '["8"]'}}, {id: 8, file: 2020/05/a.jpg, alt: Oars}]
      markdown: *oars

blocks:
  modula/gallery:
    do: *modula
    settings: [images, settings, jsConfig, currentGallery, currentSelectize, galleries]
    example: {stored: '<!-- wp:modula/gallery {"id":7} /-->', markdown: "", warns: [missing-reference]}
  envira/envira-gallery:
    do: *envira
    settings: [item, title, gallery_data]
    example: {stored: '<!-- wp:envira/envira-gallery {"galleryId":7} /-->', markdown: "", warns: [missing-reference]}
  fooplugins/foogallery:
    do: *foogallery
    example: {stored: '<!-- wp:fooplugins/foogallery {"id":7} /-->', markdown: "", warns: [missing-reference]}
