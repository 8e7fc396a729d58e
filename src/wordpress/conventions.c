#include "wordpress/conventions.h"

const Conventions WORDPRESS_CONVENTIONS = {
    .verse = "wp-block-verse verse",
    .inline_code = "crayon-inline",
    .line_numbers = "gutter blob-num line_numbers linenos crayon-nums hljs-ln-numbers pre-numbering",
    .code_lines = "csharpcode csharpcode-wrapper",
    .emoji = "wp-smiley emoji",
    .floated = "alignleft alignright",
    .centred = "aligncenter",
    .figure = "wp-caption",
    .caption = "wp-caption-text wp-caption-dd gallery-caption tr-caption",
    .gallery = "wp-block-gallery blocks-gallery-grid blocks-gallery-item",
    .background = "wp-block-cover wp-block-cover-image wp-block-cover__image-background",
    .ornament = "wp-block-file__embed wp-block-accordion-heading__toggle-icon katex-html",
    .after_link = "wp-block-file__button",
    .offscreen = "screen-reader-text",
    .code_line_ids = "codeSnippet",
    .editor_ids = "_mcePaste",
    .language_attributes = "data-enlighter-language data-language data-lang language lang",
    .language_prefixes = "brush: language- lang- lang: highlight-source-",
};
