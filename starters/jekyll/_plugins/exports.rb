# frozen_string_literal: true

# An export holds drafts and e-mail addresses, and Jekyll would publish one that lies in the site.
module Exports
  BACKUP_OR_REPORT = %r{\A/?([^/]+\.(wxr|zip|gz|tgz|tar|sql)|(report|verify)\.(html|json|md))\z}i.freeze

  def self.private?(file)
    return true if file.relative_path.match?(BACKUP_OR_REPORT)
    return false if file.extname.downcase != '.xml' || file.relative_path.match?(%r{\A/?wp-content/})

    File.binread(file.path, 16_384).to_s.delete("\0").include?('wordpress.org/export/')
  end
end

Jekyll::Hooks.register :site, :post_read do |site|
  site.static_files.reject! { |file| Exports.private?(file) }
end
