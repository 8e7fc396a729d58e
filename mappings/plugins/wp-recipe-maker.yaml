plugin: WP Recipe Maker

items:
  wprm_recipe wprm_list: supporting

settings:
  - wprm_seo* wprm_rating* wprm_video_metadata* wprm_import_* wprm_pin_image_* wprm_submission_* wprm_author_*
  - wprm_ingredient_links_type wprm_unit_system wprm_type wprm_servings_advanced* wprm_metadata_*

shortcodes:
  # The plain copy between <!--WPRM Recipe--> comments is read as this shortcode too.
  wprm-recipe:
    do:
      - &card
        item: attr.id
        type: wprm_recipe
        html:
          - '<h2><span id="wprm-recipe-container-{item.id}"></span><span id="recipe"></span>{item.title}</h2>'
          - "<p>{item.meta._thumbnail_id|image}</p>"
          - "<div>{item.content|paragraphs}</div>"
          - html:
              - <ul>
              - {if: item.meta.wprm_prep_time, html: "<li>Prep time: {item.meta.wprm_prep_time} min</li>"}
              - {if: item.meta.wprm_cook_time, html: "<li>Cook time: {item.meta.wprm_cook_time} min</li>"}
              - if: item.meta.wprm_custom_time
                html: "<li>{item.meta.wprm_custom_time_label|default:Other time}: {item.meta.wprm_custom_time} min</li>"
              - {if: item.meta.wprm_total_time, html: "<li>Total time: {item.meta.wprm_total_time} min</li>"}
              - {if: item.meta.wprm_servings, html: "<li>Servings: {item.meta.wprm_servings} {item.meta.wprm_servings_unit}</li>"}
              - "<li>Course: {item.terms.wprm_course}</li>"
              - "<li>Cuisine: {item.terms.wprm_cuisine}</li>"
              - "<li>Cost: {item.meta.wprm_cost}</li>"
              - {if: {item.meta.wprm_author_display: custom}, html: "<li>Author: {item.meta.wprm_author_name}</li>"}
              - </ul>
          - html:
              - <h3>Equipment</h3><ul>
              - {each: item.meta.wprm_equipment, html: ["<li>{each.amount} {each.name|html}", " ({each.notes|html})", </li>]}
              - </ul>
          - html:
              - <h3>Ingredients</h3>
              - each: item.meta.wprm_ingredients
                html:
                  - "<h4>{each.name|html}</h4>"
                  - <ul>
                  - each: each.ingredients
                    html: ["<li>{each.amount|html} {each.unit|html} {each.name|html}", " ({each.notes|html})", </li>]
                  - </ul>
          - html:
              - <h3>Instructions</h3>
              - each: item.meta.wprm_instructions
                html:
                  - "<h4>{each.name|html}</h4>"
                  - <ol>
                  - each: each.instructions
                    html:
                      # A tip has no number, and so it joins the step before it.
                      - {unless: {each.type: tip}, html: <li>}
                      - "<p><strong>{each.name}</strong></p>"
                      - "<div>{each.text|html}</div>"
                      - {if: each.image, html: "<p>{each.image|image}</p>"}
                  - </ol>
          - {if: item.meta.wprm_video_id, html: "{item.meta.wprm_video_id|attachment|embed}"}
          - "<div>{item.meta.wprm_video_embed|paragraphs}</div>"
          - "<h3>Notes</h3>{item.meta.wprm_notes|paragraphs}"
          - html:
              - <h3>Nutrition</h3><ul>
              - {if: item.meta.wprm_nutrition_serving_size, html: "<li>Serving: {item.meta.wprm_nutrition_serving_size} {item.meta.wprm_nutrition_serving_unit}</li>"}
              - "<li>Calories: {item.meta.wprm_nutrition_calories} kcal</li>"
              - "<li>Carbohydrates: {item.meta.wprm_nutrition_carbohydrates} g</li>"
              - "<li>Protein: {item.meta.wprm_nutrition_protein} g</li>"
              - "<li>Fat: {item.meta.wprm_nutrition_fat} g</li>"
              - "<li>Saturated fat: {item.meta.wprm_nutrition_saturated_fat} g</li>"
              - "<li>Polyunsaturated fat: {item.meta.wprm_nutrition_polyunsaturated_fat} g</li>"
              - "<li>Monounsaturated fat: {item.meta.wprm_nutrition_monounsaturated_fat} g</li>"
              - "<li>Trans fat: {item.meta.wprm_nutrition_trans_fat} g</li>"
              - "<li>Cholesterol: {item.meta.wprm_nutrition_cholesterol} mg</li>"
              - "<li>Sodium: {item.meta.wprm_nutrition_sodium} mg</li>"
              - "<li>Potassium: {item.meta.wprm_nutrition_potassium} mg</li>"
              - "<li>Fiber: {item.meta.wprm_nutrition_fiber} g</li>"
              - "<li>Sugar: {item.meta.wprm_nutrition_sugar} g</li>"
              - "<li>Vitamin A: {item.meta.wprm_nutrition_vitamin_a} IU</li>"
              - "<li>Vitamin C: {item.meta.wprm_nutrition_vitamin_c} mg</li>"
              - "<li>Calcium: {item.meta.wprm_nutrition_calcium} mg</li>"
              - "<li>Iron: {item.meta.wprm_nutrition_iron} mg</li>"
              - </ul>
      - {unless: attr.id, do: widget}
    example:
      stored: '[wprm-recipe id="7"]'
      items:
        - id: 7
          type: wprm_recipe
          title: Tea
          content: Hot.
          meta:
            wprm_prep_time: 5
            wprm_cook_time: 0
            wprm_ingredients: '[{"name":"","ingredients":[{"amount":"1","unit":"tsp","name":"tea","notes":"loose"},{"name":"water"}]}]'
            wprm_instructions: '[{"name":"Pot","instructions":[{"text":"<p>Boil.</p>","image":0},{"text":"Pour."}]}]'
      markdown: "## Tea\n\nHot.\n\n- Prep time: 5 min\n\n### Ingredients\n\n- 1 tsp tea (loose)\n- water\n\n### Instructions\n\n#### Pot\n\n1. Boil.\n2. Pour."
  wprm-recipe-roundup-item:
    do: &roundup
      - if: attr.id
        item: attr.id
        html:
          - - {item: item.meta.wprm_parent_post_id, if: attr.name, html: '<h3><a href="{item.url}">{attr.name|unescape}</a></h3>'}
            - {item: item.meta.wprm_parent_post_id, html: '<h3><a href="{item.url}">{item.title}</a></h3>'}
            - "<h3>{attr.name|or:item.title}</h3>"
          - [{if: attr.image, html: "<p>{attr.image|image}</p>"}, "<p>{item.meta._thumbnail_id|image}</p>"]
          - ["<div>{attr.summary|unescape|paragraphs}</div>", "<div>{item.content|paragraphs}</div>"]
      - html:
          - '<h3><a href="{attr.link|unescape}">{attr.name|or:attr.link|unescape}</a></h3>'
          - [{if: attr.image, unless: {attr.image: "-1"}, html: "<p>{attr.image|image}</p>"}, "<p>{attr.image_url|image}</p>"]
          - "<div>{attr.summary|unescape|paragraphs}</div>"
          - "<p>{attr.credit|unescape}</p>"
    settings: [item, button, template]
    example:
      stored: '[wprm-recipe-roundup-item link="https://a.example/" name="Soup" summary="Thick."]'
      markdown: "### [Soup](https://a.example/)\n\nThick."
  wprm-recipe-jump:
    do: &jump
      - {if: attr.id, html: '<a href="#wprm-recipe-container-{attr.id}">{attr.text|default:Jump to Recipe}</a>'}
      - html: '<a href="#recipe">{attr.text|default:Jump to Recipe}</a>'
    example:
      stored: "[wprm-recipe-jump]\n\nBoil.\n\n[wprm-recipe id=7]"
      items: [{id: 7, type: wprm_recipe, title: Tea, content: Hot.}]
      markdown: "[Jump to Recipe](#recipe)\n\nBoil.\n\n## <span id=\"recipe\"></span>Tea\n\nHot."
  wprm-ingredient:
    html: "{attr.text|unescape}"
    example: {stored: 'Add [wprm-ingredient text="1 egg" uid="2"].', markdown: Add 1 egg.}
  wprm-temperature:
    html: "{attr.value} °{attr.unit}"
    settings: [help]
    example: {stored: '[wprm-temperature value="180" unit="C"]', markdown: 180 °C}
  adjustable timer wprm-glossary wprm-tip wprm-expandable:
    do: unwrap
    shape: enclosing
    example: {stored: "Wait [timer minutes=5]a while[/timer].", markdown: Wait a while.}
  wprm-recipe-print wprm-recipe-pin wprm-recipe-snippet wprm-recipe-jump-video wprm-spacer wprm-icon:
    do: decoration
    example: {stored: "Soup.[wprm-recipe-print]", markdown: Soup.}
  wprm-recipe-* wprm-nutrition-label wprm-list:
    do: widget
    example: {stored: "[wprm-recipe-rating]", markdown: "", warns: [dropped-shortcode]}

blocks:
  wp-recipe-maker/recipe:
    do: [{if: content, do: unwrap}, *card]
    example:
      stored: '<!-- wp:wp-recipe-maker/recipe {"id":7} /-->'
      items: [{id: 7, type: wprm_recipe, title: Tea, content: Hot.}]
      markdown: "## Tea\n\nHot."
  wp-recipe-maker/recipe-roundup-item:
    do: *roundup
    settings: [item, button, template]
    example:
      stored: '<!-- wp:wp-recipe-maker/recipe-roundup-item {"id":7} /-->'
      items: [{id: 7, type: wprm_recipe, title: Tea, content: Hot., meta: {wprm_notes: Not shown here.}}]
      markdown: "### Tea\n\nHot."
  wp-recipe-maker/jump-to-recipe:
    html: [<p>, *jump, </p>]
    example:
      stored: '<!-- wp:wp-recipe-maker/jump-to-recipe {"id":7} /--><!-- wp:wp-recipe-maker/recipe {"id":7} /-->'
      items: [{id: 7, type: wprm_recipe, title: Tea, content: Hot.}]
      markdown: |
        [Jump to Recipe](#wprm-recipe-container-7)

        ## <span id="wprm-recipe-container-7"></span>Tea

        Hot.
  wp-recipe-maker/print-recipe wp-recipe-maker/recipe-snippet wp-recipe-maker/jump-to-video:
    do: decoration
    example: {stored: "<!-- wp:wp-recipe-maker/print-recipe /-->", markdown: ""}
