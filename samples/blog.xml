<?xml version="1.0" encoding="UTF-8" ?>
<!-- A sample export. The site, its people and its posts are made up. -->
<rss version="2.0"
	xmlns:excerpt="http://wordpress.org/export/1.2/excerpt/"
	xmlns:content="http://purl.org/rss/1.0/modules/content/"
	xmlns:dc="http://purl.org/dc/elements/1.1/"
	xmlns:wp="http://wordpress.org/export/1.2/">
<channel>
<title>像素与指针 Pixels and Pointers</title>
<link>https://blog.example.com</link>
<description>A sample programming blog</description>
<pubDate>Fri, 01 Mar 2024 08:00:00 +0000</pubDate>
<language>zh-CN</language>
<wp:wxr_version>1.2</wp:wxr_version>
<wp:base_site_url>https://blog.example.com</wp:base_site_url>
<wp:base_blog_url>https://blog.example.com</wp:base_blog_url>
<wp:author><wp:author_id>1</wp:author_id><wp:author_login><![CDATA[editor]]></wp:author_login><wp:author_email><![CDATA[editor@example.com]]></wp:author_email><wp:author_display_name><![CDATA[示例作者]]></wp:author_display_name></wp:author>
<wp:author><wp:author_id>2</wp:author_id><wp:author_login><![CDATA[guest]]></wp:author_login><wp:author_email><![CDATA[guest@example.com]]></wp:author_email><wp:author_display_name><![CDATA[Sample Guest]]></wp:author_display_name></wp:author>
<wp:category><wp:term_id>1</wp:term_id><wp:category_nicename><![CDATA[uncategorized]]></wp:category_nicename><wp:category_parent><![CDATA[]]></wp:category_parent><wp:cat_name><![CDATA[Uncategorized]]></wp:cat_name><wp:category_description><![CDATA[]]></wp:category_description></wp:category>
<wp:category><wp:term_id>2</wp:term_id><wp:category_nicename><![CDATA[programming]]></wp:category_nicename><wp:category_parent><![CDATA[]]></wp:category_parent><wp:cat_name><![CDATA[编程]]></wp:cat_name><wp:category_description><![CDATA[写程序的笔记]]></wp:category_description></wp:category>
<wp:category><wp:term_id>3</wp:term_id><wp:category_nicename><![CDATA[graphics]]></wp:category_nicename><wp:category_parent><![CDATA[programming]]></wp:category_parent><wp:cat_name><![CDATA[图形]]></wp:cat_name><wp:category_description><![CDATA[]]></wp:category_description></wp:category>
<wp:category><wp:term_id>4</wp:term_id><wp:category_nicename><![CDATA[c]]></wp:category_nicename><wp:category_parent><![CDATA[programming]]></wp:category_parent><wp:cat_name><![CDATA[C]]></wp:cat_name><wp:category_description><![CDATA[]]></wp:category_description></wp:category>
<item>
	<title><![CDATA[C++ 委托速查]]></title>
	<link>https://blog.example.com/2015/08/delegates/</link>
	<pubDate>Sat, 15 Aug 2015 23:30:00 +0000</pubDate>
	<dc:creator><![CDATA[editor]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/?p=1402</guid>
	<content:encoded><![CDATA[委托（delegate）是<strong>类型安全</strong>的回调。<strong>注意：</strong>对象销毁之前要先解绑。

<h2 id="binding">绑定</h2>
<pre lang="c++">TArray<FName> Names;
if (Names.Num() > 0 && OnReady.IsBound())
    OnReady.Execute(Names[0]);</pre>
<table>
<tr><th>种类</th><th>接收者</th></tr>
<tr><td>单播</td><td>一个</td></tr>
<tr><td>多播</td><td>任意多个</td></tr>
</table>
步骤：
<ol>
<li>用宏声明</li>
<li>绑定到 <code>UObject</code> 或 lambda</li>
</ol>]]></content:encoded>
	<excerpt:encoded><![CDATA[]]></excerpt:encoded>
	<wp:post_id>1402</wp:post_id>
	<wp:post_date><![CDATA[2015-08-16 07:30:00]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[2015-08-15 23:30:00]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2015-08-16 07:30:00]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2015-08-15 23:30:00]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[delegates]]></wp:post_name>
	<wp:status><![CDATA[publish]]></wp:status>
	<wp:post_parent>0</wp:post_parent>
	<wp:menu_order>0</wp:menu_order>
	<wp:post_type><![CDATA[post]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
	<category domain="category" nicename="uncategorized"><![CDATA[Uncategorized]]></category>
	<category domain="post_tag" nicename="ue4"><![CDATA[UE4]]></category>
	<category domain="post_tag" nicename="cpp"><![CDATA[C++]]></category>
	<wp:postmeta><wp:meta_key><![CDATA[_wp_old_slug]]></wp:meta_key><wp:meta_value><![CDATA[delegate-notes]]></wp:meta_value></wp:postmeta>
</item>
<item>
	<title><![CDATA[渲染目标入门]]></title>
	<link>https://blog.example.com/2017/04/render-targets/</link>
	<pubDate>Sun, 23 Apr 2017 14:26:42 +0000</pubDate>
	<dc:creator><![CDATA[editor]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/?p=1615</guid>
	<content:encoded><![CDATA[渲染目标（render target）是一张<em>可以画上去</em>的纹理。

<!--more-->

[caption id="attachment_1616" width="300"]<a href="https://blog.example.com/wp-content/uploads/2017/04/render-target.png"><img src="https://blog.example.com/wp-content/uploads/2017/04/render-target-300x188.png" alt="同心圆" /></a> 第一次绘制[/caption]

[sourcecode language="cpp"]
auto* Target = NewObject<UTextureRenderTarget2D>();
Target->InitAutoFormat(512, 512);
[/sourcecode]

参见[<a href="https://docs.example.com/">官方文档</a>]和<a href="https://blog.example.com/?p=1402#binding">上一篇</a>。]]></content:encoded>
	<excerpt:encoded><![CDATA[]]></excerpt:encoded>
	<wp:post_id>1615</wp:post_id>
	<wp:post_date><![CDATA[2017-04-23 22:26:42]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[2017-04-23 14:26:42]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2017-04-23 22:26:42]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2017-04-23 14:26:42]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[render-targets]]></wp:post_name>
	<wp:status><![CDATA[publish]]></wp:status>
	<wp:post_parent>0</wp:post_parent>
	<wp:menu_order>0</wp:menu_order>
	<wp:post_type><![CDATA[post]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
	<category domain="category" nicename="graphics"><![CDATA[图形]]></category>
	<category domain="post_tag" nicename="ue4"><![CDATA[UE4]]></category>
	<wp:postmeta><wp:meta_key><![CDATA[_thumbnail_id]]></wp:meta_key><wp:meta_value><![CDATA[1616]]></wp:meta_value></wp:postmeta>
	<wp:comment>
		<wp:comment_id><![CDATA[31]]></wp:comment_id>
		<wp:comment_author><![CDATA[示例读者]]></wp:comment_author>
		<wp:comment_author_email><![CDATA[reader@example.net]]></wp:comment_author_email>
		<wp:comment_author_url><![CDATA[]]></wp:comment_author_url>
		<wp:comment_author_IP><![CDATA[192.0.2.10]]></wp:comment_author_IP>
		<wp:comment_date><![CDATA[2017-04-24 09:12:00]]></wp:comment_date>
		<wp:comment_content><![CDATA[尺寸必须是 2 的幂吗？]]></wp:comment_content>
		<wp:comment_approved><![CDATA[1]]></wp:comment_approved>
		<wp:comment_type><![CDATA[comment]]></wp:comment_type>
		<wp:comment_parent><![CDATA[0]]></wp:comment_parent>
		<wp:comment_user_id><![CDATA[0]]></wp:comment_user_id>
		<wp:comment_date_gmt><![CDATA[2017-04-24 01:12:00]]></wp:comment_date_gmt>
	</wp:comment>
	<wp:comment>
		<wp:comment_id><![CDATA[32]]></wp:comment_id>
		<wp:comment_author><![CDATA[示例作者]]></wp:comment_author>
		<wp:comment_author_email><![CDATA[editor@example.com]]></wp:comment_author_email>
		<wp:comment_author_url><![CDATA[https://blog.example.com]]></wp:comment_author_url>
		<wp:comment_author_IP><![CDATA[192.0.2.1]]></wp:comment_author_IP>
		<wp:comment_date><![CDATA[2017-04-24 10:02:00]]></wp:comment_date>
		<wp:comment_content><![CDATA[不必，除非要用 <code>mipmap</code>。
见 https://docs.example.com/mips]]></wp:comment_content>
		<wp:comment_approved><![CDATA[1]]></wp:comment_approved>
		<wp:comment_type><![CDATA[comment]]></wp:comment_type>
		<wp:comment_parent><![CDATA[31]]></wp:comment_parent>
		<wp:comment_user_id><![CDATA[1]]></wp:comment_user_id>
		<wp:comment_date_gmt><![CDATA[2017-04-24 02:02:00]]></wp:comment_date_gmt>
	</wp:comment>
	<wp:comment>
		<wp:comment_id><![CDATA[33]]></wp:comment_id>
		<wp:comment_author><![CDATA[Sample spammer]]></wp:comment_author>
		<wp:comment_author_email><![CDATA[spam@example.org]]></wp:comment_author_email>
		<wp:comment_author_url><![CDATA[]]></wp:comment_author_url>
		<wp:comment_author_IP><![CDATA[198.51.100.4]]></wp:comment_author_IP>
		<wp:comment_date><![CDATA[2017-05-01 03:00:00]]></wp:comment_date>
		<wp:comment_content><![CDATA[Buy followers]]></wp:comment_content>
		<wp:comment_approved><![CDATA[spam]]></wp:comment_approved>
		<wp:comment_type><![CDATA[comment]]></wp:comment_type>
		<wp:comment_parent><![CDATA[0]]></wp:comment_parent>
		<wp:comment_user_id><![CDATA[0]]></wp:comment_user_id>
		<wp:comment_date_gmt><![CDATA[2017-04-30 19:00:00]]></wp:comment_date_gmt>
	</wp:comment>
</item>
<item>
	<title><![CDATA[render-target]]></title>
	<link>https://blog.example.com/render-target/</link>
	<pubDate>Sun, 23 Apr 2017 14:00:00 +0000</pubDate>
	<dc:creator><![CDATA[editor]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/wp-content/uploads/2017/04/render-target.png</guid>
	<content:encoded><![CDATA[]]></content:encoded>
	<excerpt:encoded><![CDATA[]]></excerpt:encoded>
	<wp:post_id>1616</wp:post_id>
	<wp:post_date><![CDATA[2017-04-23 22:00:00]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[2017-04-23 14:00:00]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2017-04-23 22:00:00]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2017-04-23 14:00:00]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[render-target]]></wp:post_name>
	<wp:status><![CDATA[inherit]]></wp:status>
	<wp:post_parent>1615</wp:post_parent>
	<wp:menu_order>0</wp:menu_order>
	<wp:post_type><![CDATA[attachment]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
	<wp:attachment_url><![CDATA[https://blog.example.com/wp-content/uploads/2017/04/render-target.png]]></wp:attachment_url>
	<wp:postmeta><wp:meta_key><![CDATA[_wp_attached_file]]></wp:meta_key><wp:meta_value><![CDATA[2017/04/render-target.png]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_wp_attachment_image_alt]]></wp:meta_key><wp:meta_value><![CDATA[同心圆]]></wp:meta_value></wp:postmeta>
</item>
<item>
	<title><![CDATA[字符串与编码]]></title>
	<link>https://blog.example.com/2019/01/%e5%ad%97%e7%ac%a6%e4%b8%b2/</link>
	<pubDate>Fri, 04 Jan 2019 22:10:00 +0000</pubDate>
	<dc:creator><![CDATA[editor]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/?p=1700</guid>
	<content:encoded><![CDATA[UTF-8 里，一个汉字通常占 3 个字节，所以 strlen("你好") 是 6，而 s[0] 只是半个字都不到。

<blockquote>先解码，再计数。</blockquote>
内存怎么分配，见 <a href="https://blog.example.com/2023/06/arenas/">Arenas: one free for everything</a>。]]></content:encoded>
	<excerpt:encoded><![CDATA[]]></excerpt:encoded>
	<wp:post_id>1700</wp:post_id>
	<wp:post_date><![CDATA[2019-01-05 06:10:00]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[2019-01-04 22:10:00]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2019-01-05 06:10:00]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2019-01-04 22:10:00]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[%e5%ad%97%e7%ac%a6%e4%b8%b2]]></wp:post_name>
	<wp:status><![CDATA[publish]]></wp:status>
	<wp:post_parent>0</wp:post_parent>
	<wp:menu_order>0</wp:menu_order>
	<wp:post_type><![CDATA[post]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
	<category domain="category" nicename="c"><![CDATA[C]]></category>
</item>
<item>
	<title><![CDATA[Arenas: one free for everything]]></title>
	<link>https://blog.example.com/2023/06/arenas/</link>
	<pubDate>Sun, 11 Jun 2023 07:45:00 +0000</pubDate>
	<dc:creator><![CDATA[guest]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/?p=2001</guid>
	<content:encoded><![CDATA[<!-- wp:paragraph -->
<p>An arena hands out memory by moving a pointer, and takes <strong>all</strong> of it back at once.</p>
<!-- /wp:paragraph -->

<!-- wp:code {"className":"language-c"} -->
<pre class="wp-block-code language-c"><code>int table&#91;2]&#91;2] = {{1,2},{3,4}};
char *p = arena-&gt;next;</code></pre>
<!-- /wp:code -->

<!-- wp:heading -->
<h2 class="wp-block-heading">Before and after</h2>
<!-- /wp:heading -->

<!-- wp:shortcode -->
[gallery ids="2002,2003"]
<!-- /wp:shortcode -->

<!-- wp:list -->
<ul><!-- wp:list-item -->
<li>It ran four times as fast.<sup data-fn="f1" class="fn"><a href="#f1" id="f1-link">1</a></sup></li>
<!-- /wp:list-item -->

<!-- wp:list-item -->
<li>Here are <a href="https://blog.example.com/wp-content/uploads/2023/06/timings.csv">the timings</a>.</li>
<!-- /wp:list-item --></ul>
<!-- /wp:list -->

<!-- wp:block {"ref":2010} /-->

<!-- wp:footnotes /-->]]></content:encoded>
	<excerpt:encoded><![CDATA[Why a parser need not free what it allocates.]]></excerpt:encoded>
	<wp:post_id>2001</wp:post_id>
	<wp:post_date><![CDATA[2023-06-11 15:45:00]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[2023-06-11 07:45:00]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2023-06-11 15:45:00]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2023-06-11 07:45:00]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[arenas]]></wp:post_name>
	<wp:status><![CDATA[publish]]></wp:status>
	<wp:post_parent>0</wp:post_parent>
	<wp:menu_order>0</wp:menu_order>
	<wp:post_type><![CDATA[post]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
	<category domain="category" nicename="c"><![CDATA[C]]></category>
	<category domain="post_tag" nicename="memory"><![CDATA[memory]]></category>
	<wp:postmeta><wp:meta_key><![CDATA[footnotes]]></wp:meta_key><wp:meta_value><![CDATA[[{"id":"f1","content":"The figures are made up for this sample."}]]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_yoast_wpseo_metadesc]]></wp:meta_key><wp:meta_value><![CDATA[%%title%% %%sep%% %%sitename%%]]></wp:meta_value></wp:postmeta>
</item>
<item>
	<title><![CDATA[before]]></title>
	<link>https://blog.example.com/before/</link>
	<pubDate>Sun, 11 Jun 2023 07:00:00 +0000</pubDate>
	<dc:creator><![CDATA[editor]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/wp-content/uploads/2023/06/before.png</guid>
	<content:encoded><![CDATA[]]></content:encoded>
	<excerpt:encoded><![CDATA[With malloc]]></excerpt:encoded>
	<wp:post_id>2002</wp:post_id>
	<wp:post_date><![CDATA[2023-06-11 15:00:00]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[2023-06-11 07:00:00]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2023-06-11 15:00:00]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2023-06-11 07:00:00]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[before]]></wp:post_name>
	<wp:status><![CDATA[inherit]]></wp:status>
	<wp:post_parent>2001</wp:post_parent>
	<wp:menu_order>0</wp:menu_order>
	<wp:post_type><![CDATA[attachment]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
	<wp:attachment_url><![CDATA[https://blog.example.com/wp-content/uploads/2023/06/before.png]]></wp:attachment_url>
	<wp:postmeta><wp:meta_key><![CDATA[_wp_attached_file]]></wp:meta_key><wp:meta_value><![CDATA[2023/06/before.png]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_wp_attachment_image_alt]]></wp:meta_key><wp:meta_value><![CDATA[Tall bars]]></wp:meta_value></wp:postmeta>
</item>
<item>
	<title><![CDATA[after]]></title>
	<link>https://blog.example.com/after/</link>
	<pubDate>Sun, 11 Jun 2023 07:01:00 +0000</pubDate>
	<dc:creator><![CDATA[editor]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/wp-content/uploads/2023/06/after.png</guid>
	<content:encoded><![CDATA[]]></content:encoded>
	<excerpt:encoded><![CDATA[With an arena]]></excerpt:encoded>
	<wp:post_id>2003</wp:post_id>
	<wp:post_date><![CDATA[2023-06-11 15:01:00]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[2023-06-11 07:01:00]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2023-06-11 15:01:00]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2023-06-11 07:01:00]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[after]]></wp:post_name>
	<wp:status><![CDATA[inherit]]></wp:status>
	<wp:post_parent>2001</wp:post_parent>
	<wp:menu_order>0</wp:menu_order>
	<wp:post_type><![CDATA[attachment]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
	<wp:attachment_url><![CDATA[https://blog.example.com/wp-content/uploads/2023/06/after.png]]></wp:attachment_url>
	<wp:postmeta><wp:meta_key><![CDATA[_wp_attached_file]]></wp:meta_key><wp:meta_value><![CDATA[2023/06/after.png]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_wp_attachment_image_alt]]></wp:meta_key><wp:meta_value><![CDATA[Short bars]]></wp:meta_value></wp:postmeta>
</item>
<item>
	<title><![CDATA[timings]]></title>
	<link>https://blog.example.com/timings/</link>
	<pubDate>Sun, 11 Jun 2023 07:02:00 +0000</pubDate>
	<dc:creator><![CDATA[editor]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/wp-content/uploads/2023/06/timings.csv</guid>
	<content:encoded><![CDATA[]]></content:encoded>
	<excerpt:encoded><![CDATA[]]></excerpt:encoded>
	<wp:post_id>2004</wp:post_id>
	<wp:post_date><![CDATA[2023-06-11 15:02:00]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[2023-06-11 07:02:00]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2023-06-11 15:02:00]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2023-06-11 07:02:00]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[timings]]></wp:post_name>
	<wp:status><![CDATA[inherit]]></wp:status>
	<wp:post_parent>2001</wp:post_parent>
	<wp:menu_order>0</wp:menu_order>
	<wp:post_type><![CDATA[attachment]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
	<wp:attachment_url><![CDATA[https://blog.example.com/wp-content/uploads/2023/06/timings.csv]]></wp:attachment_url>
	<wp:postmeta><wp:meta_key><![CDATA[_wp_attached_file]]></wp:meta_key><wp:meta_value><![CDATA[2023/06/timings.csv]]></wp:meta_value></wp:postmeta>
</item>
<item>
	<title><![CDATA[Guest note]]></title>
	<link>https://blog.example.com/?p=2010</link>
	<pubDate>Thu, 01 Jun 2023 01:00:00 +0000</pubDate>
	<dc:creator><![CDATA[editor]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/?p=2010</guid>
	<content:encoded><![CDATA[<!-- wp:paragraph -->
<p><em>A guest post; see <a href="https://blog.example.com/about/team/">who writes here</a>.</em></p>
<!-- /wp:paragraph -->]]></content:encoded>
	<excerpt:encoded><![CDATA[]]></excerpt:encoded>
	<wp:post_id>2010</wp:post_id>
	<wp:post_date><![CDATA[2023-06-01 09:00:00]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[2023-06-01 01:00:00]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2023-06-01 09:00:00]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2023-06-01 01:00:00]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[guest-note]]></wp:post_name>
	<wp:status><![CDATA[publish]]></wp:status>
	<wp:post_parent>0</wp:post_parent>
	<wp:menu_order>0</wp:menu_order>
	<wp:post_type><![CDATA[wp_block]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
</item>
<item>
	<title><![CDATA[Notes on lock-free queues]]></title>
	<link>https://blog.example.com/?p=2100</link>
	<pubDate></pubDate>
	<dc:creator><![CDATA[editor]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/?p=2100</guid>
	<content:encoded><![CDATA[Not finished yet.]]></content:encoded>
	<excerpt:encoded><![CDATA[]]></excerpt:encoded>
	<wp:post_id>2100</wp:post_id>
	<wp:post_date><![CDATA[2024-02-20 21:00:00]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[0000-00-00 00:00:00]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2024-02-20 21:00:00]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2024-02-20 13:00:00]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[]]></wp:post_name>
	<wp:status><![CDATA[draft]]></wp:status>
	<wp:post_parent>0</wp:post_parent>
	<wp:menu_order>0</wp:menu_order>
	<wp:post_type><![CDATA[post]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
</item>
<item>
	<title><![CDATA[关于 / About]]></title>
	<link>https://blog.example.com/about/</link>
	<pubDate>Sat, 01 Aug 2015 04:00:00 +0000</pubDate>
	<dc:creator><![CDATA[editor]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/?page_id=2</guid>
	<content:encoded><![CDATA[一个示例博客。
A sample blog: its people and posts are made up.

[newsletter_signup list="weekly"]]]></content:encoded>
	<excerpt:encoded><![CDATA[]]></excerpt:encoded>
	<wp:post_id>2</wp:post_id>
	<wp:post_date><![CDATA[2015-08-01 12:00:00]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[2015-08-01 04:00:00]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2015-08-01 12:00:00]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2015-08-01 04:00:00]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[about]]></wp:post_name>
	<wp:status><![CDATA[publish]]></wp:status>
	<wp:post_parent>0</wp:post_parent>
	<wp:menu_order>0</wp:menu_order>
	<wp:post_type><![CDATA[page]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
</item>
<item>
	<title><![CDATA[Team]]></title>
	<link>https://blog.example.com/about/team/</link>
	<pubDate>Sat, 01 Aug 2015 04:05:00 +0000</pubDate>
	<dc:creator><![CDATA[editor]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/?page_id=3</guid>
	<content:encoded><![CDATA[<dl>
<dt>示例作者</dt>
<dd>写图形。</dd>
<dt>Sample Guest</dt>
<dd>Writes about C.</dd>
</dl>]]></content:encoded>
	<excerpt:encoded><![CDATA[]]></excerpt:encoded>
	<wp:post_id>3</wp:post_id>
	<wp:post_date><![CDATA[2015-08-01 12:05:00]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[2015-08-01 04:05:00]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2015-08-01 12:05:00]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2015-08-01 04:05:00]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[team]]></wp:post_name>
	<wp:status><![CDATA[publish]]></wp:status>
	<wp:post_parent>2</wp:post_parent>
	<wp:menu_order>0</wp:menu_order>
	<wp:post_type><![CDATA[page]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
</item>
<item>
	<title><![CDATA[]]></title>
	<link>https://blog.example.com/?p=51</link>
	<pubDate>Thu, 01 Jun 2023 01:00:00 +0000</pubDate>
	<dc:creator><![CDATA[editor]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/?p=51</guid>
	<content:encoded><![CDATA[]]></content:encoded>
	<excerpt:encoded><![CDATA[]]></excerpt:encoded>
	<wp:post_id>51</wp:post_id>
	<wp:post_date><![CDATA[2023-06-01 09:00:00]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[2023-06-01 01:00:00]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2023-06-01 09:00:00]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2023-06-01 01:00:00]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[51]]></wp:post_name>
	<wp:status><![CDATA[publish]]></wp:status>
	<wp:post_parent>0</wp:post_parent>
	<wp:menu_order>1</wp:menu_order>
	<wp:post_type><![CDATA[nav_menu_item]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
	<category domain="nav_menu" nicename="main"><![CDATA[Main]]></category>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_type]]></wp:meta_key><wp:meta_value><![CDATA[post_type]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_object]]></wp:meta_key><wp:meta_value><![CDATA[page]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_object_id]]></wp:meta_key><wp:meta_value><![CDATA[2]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_menu_item_parent]]></wp:meta_key><wp:meta_value><![CDATA[0]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_url]]></wp:meta_key><wp:meta_value><![CDATA[]]></wp:meta_value></wp:postmeta>
</item>
<item>
	<title><![CDATA[]]></title>
	<link>https://blog.example.com/?p=52</link>
	<pubDate>Thu, 01 Jun 2023 01:00:00 +0000</pubDate>
	<dc:creator><![CDATA[editor]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/?p=52</guid>
	<content:encoded><![CDATA[]]></content:encoded>
	<excerpt:encoded><![CDATA[]]></excerpt:encoded>
	<wp:post_id>52</wp:post_id>
	<wp:post_date><![CDATA[2023-06-01 09:00:00]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[2023-06-01 01:00:00]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2023-06-01 09:00:00]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2023-06-01 01:00:00]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[52]]></wp:post_name>
	<wp:status><![CDATA[publish]]></wp:status>
	<wp:post_parent>0</wp:post_parent>
	<wp:menu_order>2</wp:menu_order>
	<wp:post_type><![CDATA[nav_menu_item]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
	<category domain="nav_menu" nicename="main"><![CDATA[Main]]></category>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_type]]></wp:meta_key><wp:meta_value><![CDATA[post_type]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_object]]></wp:meta_key><wp:meta_value><![CDATA[page]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_object_id]]></wp:meta_key><wp:meta_value><![CDATA[3]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_menu_item_parent]]></wp:meta_key><wp:meta_value><![CDATA[51]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_url]]></wp:meta_key><wp:meta_value><![CDATA[]]></wp:meta_value></wp:postmeta>
</item>
<item>
	<title><![CDATA[Docs]]></title>
	<link>https://blog.example.com/?p=53</link>
	<pubDate>Thu, 01 Jun 2023 01:00:00 +0000</pubDate>
	<dc:creator><![CDATA[editor]]></dc:creator>
	<guid isPermaLink="false">https://blog.example.com/?p=53</guid>
	<content:encoded><![CDATA[]]></content:encoded>
	<excerpt:encoded><![CDATA[]]></excerpt:encoded>
	<wp:post_id>53</wp:post_id>
	<wp:post_date><![CDATA[2023-06-01 09:00:00]]></wp:post_date>
	<wp:post_date_gmt><![CDATA[2023-06-01 01:00:00]]></wp:post_date_gmt>
	<wp:post_modified><![CDATA[2023-06-01 09:00:00]]></wp:post_modified>
	<wp:post_modified_gmt><![CDATA[2023-06-01 01:00:00]]></wp:post_modified_gmt>
	<wp:post_name><![CDATA[53]]></wp:post_name>
	<wp:status><![CDATA[publish]]></wp:status>
	<wp:post_parent>0</wp:post_parent>
	<wp:menu_order>3</wp:menu_order>
	<wp:post_type><![CDATA[nav_menu_item]]></wp:post_type>
	<wp:post_password><![CDATA[]]></wp:post_password>
	<category domain="nav_menu" nicename="main"><![CDATA[Main]]></category>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_type]]></wp:meta_key><wp:meta_value><![CDATA[custom]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_object]]></wp:meta_key><wp:meta_value><![CDATA[custom]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_object_id]]></wp:meta_key><wp:meta_value><![CDATA[53]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_menu_item_parent]]></wp:meta_key><wp:meta_value><![CDATA[0]]></wp:meta_value></wp:postmeta>
	<wp:postmeta><wp:meta_key><![CDATA[_menu_item_url]]></wp:meta_key><wp:meta_value><![CDATA[https://docs.example.com/]]></wp:meta_value></wp:postmeta>
</item>
</channel>
</rss>
