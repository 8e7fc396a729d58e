plugin: Tasty Recipes

items:
  tasty_recipe: supporting

settings: [video_url_response, "nutrifox_*", "*_video_settings"]

shortcodes:
  tasty-recipe:
    do: &card
      - item: attr.id
        type: tasty_recipe
        html:
          - '<h2><span id="tasty-recipes-{item.id}-jump-target"></span><span id="tasty-recipes-{item.id}"></span>{item.title}</h2>'
          - "<p>{item.meta._thumbnail_id|or:item.meta.image_id|image}</p>"
          - "<div>{item.meta.description|paragraphs}</div>"
          - html:
              - <ul>
              - "<li>Author: {item.meta.author_name}</li>"
              - "<li>Prep time: {item.meta.prep_time}</li>"
              - {if: item.meta.additional_time_value, html: "<li>{item.meta.additional_time_label}: {item.meta.additional_time_value}</li>"}
              - "<li>Cook time: {item.meta.cook_time}</li>"
              - "<li>Total time: {item.meta.total_time}</li>"
              - "<li>Yield: {item.meta.yield}</li>"
              - "<li>Category: {item.meta.category}</li>"
              - "<li>Method: {item.meta.method}</li>"
              - "<li>Cuisine: {item.meta.cuisine}</li>"
              - "<li>Diet: {item.meta.diet}</li>"
              - </ul>
          - "<h3>Ingredients</h3>{item.meta.ingredients|paragraphs}"
          - "<h3>Instructions</h3>{item.meta.instructions|paragraphs}"
          - "{item.meta.video_url|embed}"
          - "<h3>Notes</h3>{item.meta.notes|paragraphs}"
          - html:
              - <h3>Nutrition</h3><ul>
              - "<li>Serving: {item.meta.serving_size}</li>"
              - "<li>Calories: {item.meta.calories}</li>"
              - "<li>Carbohydrates: {item.meta.carbohydrates}</li>"
              - "<li>Protein: {item.meta.protein}</li>"
              - "<li>Fat: {item.meta.fat}</li>"
              - "<li>Saturated fat: {item.meta.saturated_fat}</li>"
              - "<li>Unsaturated fat: {item.meta.unsaturated_fat}</li>"
              - "<li>Trans fat: {item.meta.trans_fat}</li>"
              - "<li>Cholesterol: {item.meta.cholesterol}</li>"
              - "<li>Sodium: {item.meta.sodium}</li>"
              - "<li>Fiber: {item.meta.fiber}</li>"
              - "<li>Sugar: {item.meta.sugar}</li>"
              - </ul>
          - "<p>Keywords: {item.meta.keywords}</p>"
    example:
      stored: '[tasty-recipe id="7"]'
      items: [{id: 7, type: tasty_recipe, title: Tea, content: "", meta: {yield: 2 cups, ingredients: <ul><li>Water</li></ul>}}]
      markdown: "## Tea\n\n- Yield: 2 cups\n\n### Ingredients\n\n- Water"

blocks:
  wp-tasty/tasty-recipe:
    do: *card
    example: {stored: '<!-- wp:wp-tasty/tasty-recipe {"id":7} /-->', markdown: "", warns: [missing-reference]}
